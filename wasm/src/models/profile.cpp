#include "models/profile.hpp"

#include <bit>
#include <cmath>
#include <cstdint>

#include "linalg/simd.hpp"
#include "objective/norm.hpp"

namespace hyperplane {

Size sizeOf(const VectorView& weights, const VectorView& scales) {
  using simd::Pair;
  using Bits = std::int64_t __attribute__((vector_size(16)));
  Pair sum{};
  Pair squares{};
  Bits nonZeros{};
  const auto add = [&](Pair penalised) {
    sum += std::bit_cast<Pair>(std::bit_cast<Bits>(penalised) & INT64_MAX);
    squares += penalised * penalised;
    nonZeros -= penalised != 0;
  };
  const Index n = weights.size();
  for (Index j = 0; j + 2 <= n; j += 2) {
    add(simd::load(weights.data() + j) * simd::load(scales.data() + j));
  }
  if (n & 1) add(Pair{weights[n - 1] * scales[n - 1], 0});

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
