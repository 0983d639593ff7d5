#include "models/profile.hpp"

#include "objective/norm.hpp"

namespace hyperplane {

Size sizeOf(const VectorView& penalised) {
  return {pNorm(penalised, 1), pNorm(penalised, 2), (penalised.array() != 0).count()};
}

double objectiveOf(const Problem& problem, double error, Index rows, double lambda,
                   const VectorView& penalised) {
  const double loss = classifies(problem.loss) ? error * static_cast<double>(rows) : error;
  return lambda > 0 ? loss + lambda * problem.penalty.value(penalised) : loss;
}

Profile profileOf(const Path& path, const Problem& problem, Index rows) {
  const Index count = path.lambdas.size();
  Profile profile{Vector(count), Vector(count), Vector(count), Vector(count)};
  Vector penalised(path.scales.size());
  for (Index k = 0; k < count; ++k) {
    penalised = path.weights.col(k).cwiseProduct(path.scales);
    const Size size = sizeOf(penalised);
    profile.l1Norms[k] = size.l1Norm;
    profile.l2Norms[k] = size.l2Norm;
    profile.nonZeros[k] = static_cast<double>(size.nonZeros);
    profile.objectives[k] = objectiveOf(problem, path.errors[k], rows, path.lambdas[k], penalised);
  }
  return profile;
}

}  // namespace hyperplane
