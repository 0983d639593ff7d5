#include "solvers/squared/active_gram.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/products.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {

GramActiveSet::GramActiveSet(const SquaredSystem& system, const NormalEquations& equations)
    : ActiveSet(system, system.sizes.size(), equations.correlations), equations_(equations) {}

ActiveSet::Extension GramActiveSet::extend(Index feature) {
  const Index k = size();
  Extension column{basis_.col(feature).head(k)};
  auto row = basis_.row(k);
  row = equations_.gram.col(feature);
  addTransposeTimes(basis_.topRows(k), column.above, -1, row);
  column.diagonal = std::sqrt(row[feature]);
  column.gain = rest_[feature] / column.diagonal;
  row *= 1 / column.diagonal;
  return column;
}

ActiveSet::Entry GramActiveSet::nextEntry(double level, double floor) {
  Entry best{.level = floor};
  for (Index j = 0; j < rest_.size(); ++j) {
    if (states_[j] == State::Free) consider(j, rest_[j], slope_[j], level, best);
  }
  return best;
}

ActiveSet::Certificate GramActiveSet::certify(const Vector& weights, double level) const {
  const Index n = rest_.size();
  Vector correlations = equations_.correlations;
  for (Index i = 0; i < size(); ++i) {
    simd::addScaled(correlations.data(), -weights[i], equations_.gram.col(feature(i)).data(), n);
  }
  // The shortest subgradient g. Strong convexity bounds the gap by ‖g‖² ‖(AᵀA)⁻¹‖.
  double loss = 1;
  double squares = 0;
  for (Index i = 0; i < size(); ++i) {
    const Index j = feature(i);
    if (weights[i] == 0) continue;
    const double violation = correlations[j] - std::copysign(level * bounds_[j], weights[i]);
    squares += violation * violation;
    loss -= weights[i] * (equations_.correlations[j] + correlations[j]);
    correlations[j] = 0;
  }
  squares += (correlations.cwiseAbs() - level * bounds_).cwiseMax(0).squaredNorm();
  return {loss, squares * equations_.inverseNorm};
}

}  // namespace hyperplane
