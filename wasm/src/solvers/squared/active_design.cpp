#include "solvers/squared/active_design.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/cholesky.hpp"
#include "linalg/householder.hpp"
#include "linalg/products.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

/// A vector that a projection shrinks below this share has lost orthogonality, and is projected
/// again.
constexpr double shrinkage = 0.25;
/// A remainder longer than this is not the noise of any combination with usable coefficients.
constexpr double plainlyIndependent = 1e-3;

/// The search for an entry first looks this far down from the current level: about one knot.
constexpr double firstReach = 0.975;

}  // namespace

DesignActiveSet::DesignActiveSet(const SquaredSystem& system, const Design& design)
    : ActiveSet(system, std::min(design.columns.rows(), design.columns.cols()), design.target),
      design_(design),
      screen_(design.columns, bounds_) {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a writable view is passed by value.
Vector DesignActiveSet::projectOut(Eigen::Ref<Vector> vector) const {
  Vector parts = times(basis_.topRows(size()), vector);
  addTransposeTimes(basis_.topRows(size()), parts, -1, vector);
  return parts;
}

/// Whether the remainder is within the noise of the feature and of the combination that it equals.
bool DesignActiveSet::isNoise(Index feature, const Extension& column) const {
  Vector noises = column.above;
  solveUpper(triangle_, noises);
  for (Index i = 0; i < size(); ++i) noises[i] *= design_.noise[features_[i]];
  return column.diagonal <= std::hypot(design_.noise[feature], noises.norm());
}

ActiveSet::Extension DesignActiveSet::extend(Index feature) {
  auto row = basis_.row(size());
  row = design_.columns.col(feature);
  Extension column{projectOut(row)};
  if (safeNorm(row) < shrinkage) column.above += projectOut(row);
  column.diagonal = safeNorm(row);
  if (column.diagonal < plainlyIndependent && isNoise(feature, column)) return {};
  row *= 1 / column.diagonal;
  column.gain = simd::dot(row.data(), rest_.data(), rest_.size());
  return column;
}

void DesignActiveSet::beginSegment(double level) {
  if (safeNorm(rest_) < shrinkage * cleanedRest_) {
    gains_.head(size()) += projectOut(rest_);
    cleanedRest_ = 0;
  }
  cleanedRest_ = std::max(cleanedRest_, safeNorm(rest_));
  watched_.clear();
  probed_ = level;
  reach_ = firstReach;
  changed_ = -1;
}

/// Correlations are linear in the level, so one that is within its bounds both where the segment
/// starts and at this level is within them in between.
void DesignActiveSet::probe(double level) {
  probed_ = level;
  watched_.clear();
  for (const Index j : screen_.suspects(rest_ / level + slope_, features_)) {
    const double* const column = design_.columns.col(j).data();
    watched_.push_back({j, simd::dot(column, rest_.data(), rest_.size()),
                        simd::dot(column, slope_.data(), slope_.size())});
  }
}

ActiveSet::Entry DesignActiveSet::nextEntry(double level, double floor) {
  if (changed_ >= 0 || std::isnan(probed_)) beginSegment(level);
  Entry best{.level = floor};
  const double length = safeNorm(rest_);
  if (length <= system_.rounding) return best;
  for (;; reach_ *= reach_) {
    for (const Watched& one : watched_) {
      if (states_[one.feature] == State::Free && std::abs(one.rest) > 2 * epsilon * length) {
        consider(one.feature, one.rest, one.slope, level, best);
      }
    }
    if (!(best.level < probed_)) return best;
    probe(std::max(level * reach_, floor));
  }
}

/// The duality gap at the dual point ρ = rest + μ · slope, shrunk if any correlation is out of
/// bounds: ‖residual − ρ‖² + 2 Σ (μ |vⱼ| / sizeⱼ − vⱼ aⱼᵀρ). Correlations are taken to within
/// rounding.
ActiveSet::Certificate DesignActiveSet::certify(const Vector& weights, double level) const {
  const Vector dual = rest_ + level * slope_;
  Vector residual = design_.target;
  double shrink = 1;
  const auto keepInBounds = [&](Index j, double correlation) {
    const double allowed = level * bounds_[j] + 2 * system_.rounding;
    if (std::abs(correlation) > allowed) shrink = std::min(shrink, allowed / std::abs(correlation));
  };
  for (const Watched& one : watched_) {
    if (states_[one.feature] == State::Dependent) continue;
    keepInBounds(one.feature, one.rest + level * one.slope);
  }
  addTransposeTimes(design_.columns.transpose(), features_, weights, -1, residual);
  const Vector correlations = times(design_.columns.transpose(), features_, dual);
  for (Index i = 0; i < size(); ++i) keepInBounds(feature(i), correlations[i]);
  double gap = (residual - shrink * dual).squaredNorm();
  for (Index i = 0; i < size(); ++i) {
    const double slack = level * bounds_[feature(i)] - sign(i) * shrink * correlations[i];
    gap += 2 * std::abs(weights[i]) * std::max(slack - 2 * system_.rounding, 0.0);
  }
  return {residual.squaredNorm(), gap};
}

}  // namespace hyperplane
