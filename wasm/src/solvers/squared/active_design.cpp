#include "solvers/squared/active_design.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "linalg/cholesky.hpp"
#include "linalg/householder.hpp"
#include "linalg/products.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
constexpr double kEpsilon = std::numeric_limits<double>::epsilon();
/// A vector that a projection shrinks below this share has lost orthogonality, and is projected
/// again.
constexpr double kShrinkage = 0.25;
/// A remainder longer than this is not the noise of any combination with usable coefficients.
constexpr double kPlainlyIndependent = 1e-3;

}  // namespace

DesignActiveSet::DesignActiveSet(const SquaredSystem& system, const Design& design)
    : ActiveSet(system, std::min(design.columns.rows(), design.columns.cols()), design.target),
      design_(design),
      coarse_(design.columns),
      wakes_(bounds_),
      due_(bounds_.size()),
      dual_(Vector::Zero(design.target.size())) {}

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
  if (safeNorm(row) < kShrinkage) column.above += projectOut(row);
  column.diagonal = safeNorm(row);
  if (column.diagonal < kPlainlyIndependent && isNoise(feature, column)) return {};
  row *= 1 / column.diagonal;
  column.gain = simd::dot(row.data(), rest_.data(), rest_.size());
  return column;
}

std::vector<Index> DesignActiveSet::beginSegment(double level) {
  segment_ = changes_;
  if (safeNorm(rest_) < kShrinkage * cleanedRest_) {
    gains_.head(size()) += projectOut(rest_);
    cleanedRest_ = 0;
  }
  cleanedRest_ = std::max(cleanedRest_, safeNorm(rest_));

  const Vector dual = rest_ / level + slope_;
  dual_ -= dual;
  travelled_ += safeNorm(dual_);
  dual_ = dual;
  coarse_.setProbe(dual_);

  std::vector<Index> previous(watched_.size());
  std::ranges::transform(watched_, previous.begin(), &Watched::feature);
  for (const Index j : previous) wakes_[j] = 0;
  watched_.clear();
  return previous;
}

ActiveSet::Entry DesignActiveSet::nextEntry(double level, double floor) {
  const std::vector<Index> likely =
      segment_ == changes_ ? std::vector<Index>() : beginSegment(level);
  Entry best{.level = floor};
  const double speed = safeNorm(rest_);
  if (speed <= system_.rounding) return best;

  // How far θ will have travelled at the best entry so far.
  double horizon = 0;
  const auto lookAhead = [&] {
    horizon = std::min(travelled_ + speed * (1 / best.level - 1 / level),
                       std::numeric_limits<double>::max());
  };
  const auto weigh = [&](const Watched& one) {
    if (states_[one.feature] != State::Free || std::abs(one.rest) <= 2 * kEpsilon * speed) return;
    consider(one.feature, one.rest, one.slope, level, best);
    lookAhead();
  };
  const auto visit = [&](Index j) {
    if (wakes_[j] > horizon || states_[j] == State::Active) return;
    wakes_[j] = travelled_ + bounds_[j] - coarse_.bound(j);
    if (wakes_[j] > horizon) return;
    wakes_[j] = kNever;
    const double* const column = design_.columns.col(j).data();
    weigh(watched_.emplace_back(Watched{j, simd::dot(column, rest_.data(), rest_.size()),
                                        simd::dot(column, slope_.data(), slope_.size())}));
  };

  lookAhead();
  for (const Watched& one : watched_) weigh(one);
  // The features that came close last time bring the horizon in before the others are tried.
  for (const Index j : likely) visit(j);
  Index count = 0;
  for (Index j = 0; j < wakes_.size(); ++j) {
    due_[count] = j;
    count += wakes_[j] <= horizon ? 1 : 0;
  }
  for (Index i = 0; i < count; ++i) visit(due_[i]);
  return best;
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
  Vector correlations(size());
  for (Index i = 0; i < size(); ++i) {
    const double* const column = design_.columns.col(feature(i)).data();
    simd::addScaled(residual.data(), -weights[i], column, residual.size());
    correlations[i] = simd::dot(column, dual.data(), dual.size());
    keepInBounds(feature(i), correlations[i]);
  }
  double gap = (residual - shrink * dual).squaredNorm();
  for (Index i = 0; i < size(); ++i) {
    const double slack = level * bounds_[feature(i)] - sign(i) * shrink * correlations[i];
    gap += 2 * std::abs(weights[i]) * std::max(slack - 2 * system_.rounding, 0.0);
  }
  return {residual.squaredNorm(), gap};
}

}  // namespace hyperplane
