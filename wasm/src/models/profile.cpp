#include "models/profile.hpp"

#include <cmath>

#include "linalg/simd.hpp"
#include "objective/norm.hpp"

namespace hyperplane {

Size sizeOf(const VectorView& weights, const VectorView& scales) {
  using simd::Pair;
  Pair sum{};
  Pair squares{};
  simd::PairBits nonZeros{};
  simd::forPairs(weights.size(), [&](auto read) {
    const Pair penalised = read(weights.data()) * read(scales.data());
    sum += simd::abs(penalised);
    squares += penalised * penalised;
    nonZeros -= penalised != 0;
  });

  Size size{simd::sum(sum), std::sqrt(simd::sum(squares)),
            static_cast<Index>(nonZeros[0] + nonZeros[1])};
  if (size.nonZeros > 0 && !(size.l2Norm > 1e-140 && size.l2Norm < 1e140)) {
    size.l2Norm = pNorm(weights.cwiseProduct(scales), 2);
  }
  return size;
}

double objectiveOf(const Problem& problem, double error, Index rows, double lambda,
                   const VectorView& weights, const VectorView& scales, const Size& size) {
  const double loss = classifies(problem.loss) ? error * static_cast<double>(rows) : error;
  if (!(lambda > 0)) return loss;
  const Penalty::Terms terms = problem.penalty.terms();
  const double norm = terms.p == 1 ? size.l1Norm : pNorm(weights.cwiseProduct(scales), terms.p);
  return loss + lambda * terms.valueAt(norm, size.l2Norm * size.l2Norm);
}

Profile profileOf(const Path& path, const Problem& problem, Index rows) {
  const Index count = path.lambdas.size();
  Profile profile{Vector(count), Vector(count), Vector(count), Vector(count)};
  const VectorView scales = path.scales;
  for (Index k = 0; k < count; ++k) {
    const VectorView weights = path.weights.col(k);
    const Size size = sizeOf(weights, scales);
    profile.l1Norms[k] = size.l1Norm;
    profile.l2Norms[k] = size.l2Norm;
    profile.nonZeros[k] = static_cast<double>(size.nonZeros);
    profile.objectives[k] =
        objectiveOf(problem, path.errors[k], rows, path.lambdas[k], weights, scales, size);
  }
  return profile;
}

}  // namespace hyperplane
