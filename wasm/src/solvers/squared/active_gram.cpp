#include "solvers/squared/active_gram.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "linalg/products.hpp"

namespace hyperplane {

GramActiveSet::GramActiveSet(const SquaredSystem& system, const NormalEquations& equations)
    : ActiveSet(system, system.sizes.size(), equations.correlations),
      equations_(equations),
      order_(system.sizes.size()),
      inactive_(system.sizes.size()) {
  std::iota(order_.begin(), order_.end(), 0);
}

void GramActiveSet::swapPlaces(Index a, Index b) {
  std::swap(order_[a], order_[b]);
  std::swap(rest_[a], rest_[b]);
  std::swap(slope_[a], slope_[b]);
  for (Index i = 0; i < size(); ++i) std::swap(basis_(i, a), basis_(i, b));
}

ActiveSet::Extension GramActiveSet::extend(Index feature) {
  const Index k = size();
  const Index place = std::ranges::find(order_, feature) - order_.begin();
  Extension column{basis_.col(place).head(k)};
  basis_.row(k).setZero();
  auto row = basis_.row(k).head(inactive_);
  for (Index j = 0; j < inactive_; ++j) row[j] = equations_.gram(order_[j], feature);
  addTransposeTimes(basis_.topLeftCorner(k, inactive_), column.above, -1, row);
  column.diagonal = std::sqrt(row[place]);
  column.gain = rest_[place] / column.diagonal;
  row *= 1 / column.diagonal;
  return column;
}

ActiveSet::Entry GramActiveSet::nextEntry(double level, double floor) {
  if (changed_ >= 0) {
    const Index place = std::ranges::find(order_, changed_) - order_.begin();
    swapPlaces(place, place < inactive_ ? --inactive_ : inactive_++);
    changed_ = -1;
  }
  Entry best{.level = floor};
  for (Index j = 0; j < inactive_; ++j) {
    if (states_[order_[j]] == State::Free) consider(order_[j], rest_[j], slope_[j], level, best);
  }
  return best;
}

ActiveSet::Certificate GramActiveSet::certify(const Vector& weights, double level) const {
  Vector correlations = equations_.correlations;
  addTransposeTimes(equations_.gram.transpose(), features_, weights, -1, correlations);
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
