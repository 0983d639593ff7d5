#include "solvers/squared/lasso_homotopy.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/simd.hpp"
#include "progress.hpp"
#include "solvers/squared/active_design.hpp"
#include "solvers/squared/active_gram.hpp"

namespace hyperplane {
namespace {

/// Paths have a few knots for each feature that they can hold, though contrived ones have 3ⁿ.
constexpr Index stepsPerFeature = 200;
/// Knots this close, relative to their level, are reported as a tie.
constexpr double tieWithin = 1e-12;
/// A fit counts as solved if its gap is at most this share of its objective.
constexpr double tolerance = 1e-9;
/// So does one whose predictions, on the scale of b, are this close to the best ones.
constexpr double closeEnough = 1e-11;

std::unique_ptr<ActiveSet> activeSetFor(const SquaredSystem& system) {
  if (const auto* design = std::get_if<Design>(&system.loss)) {
    return std::make_unique<DesignActiveSet>(system, *design);
  }
  return std::make_unique<GramActiveSet>(system, std::get<NormalEquations>(system.loss));
}

}  // namespace

LassoHomotopy::LassoHomotopy(const SquaredSystem& system)
    : system_(system),
      active_(activeSetFor(system)),
      // No correlation exceeds 1, so nothing is active at this level.
      level_(system.sizes.size() > 0 ? 2 * system.sizes.maxCoeff() : 1),
      stepsLeft_(stepsPerFeature * (active_->capacity() + 10)) {
  plan();
}

LassoHomotopy::Event LassoHomotopy::nextExit() const {
  // Half of what an entry must gain, so that no feature enters and leaves by turns.
  const double negligible = system_.rounding / 2;
  Event exit;
  for (Index i = 0; i < active_->size(); ++i) {
    const double now = active_->sign(i) * weights_[i];
    const double atEnd = now + active_->sign(i) * direction_[i];
    // A weight leaves when it crosses 0, or at once if a tie has left it resting there.
    if (atEnd >= (now > negligible ? -negligible : negligible)) continue;
    const double share = now > 0 && atEnd < -negligible ? now / (now - atEnd) : 0;
    const Index feature = active_->feature(i);
    if (share < exit.share || (share == exit.share && feature < exit.entry.feature)) {
      exit = {{feature, active_->sign(i), level_ * (1 - share)}, i, share};
    }
  }
  return exit;
}

void LassoHomotopy::plan() {
  direction_ = active_->direction(level_);
  event_ = nextExit();
  // An entry at the very level of the exit is found too, for the least index to decide.
  const auto entry = active_->nextEntry(level_, std::nextafter(event_.entry.level, 0.0));
  if (entry.feature < 0) return;
  const double share = (level_ - entry.level) / level_;
  const bool exitFirst =
      event_.leavingPlace >= 0 &&
      (event_.share < share || (event_.share == share && event_.entry.feature < entry.feature));
  if (!exitFirst) event_ = {entry, -1, share};
}

bool LassoHomotopy::passEvent() {
  const ActiveSet::Entry entry = event_.entry;
  if (entry.feature < 0 || stepsLeft_ == 0) return false;
  reportProgress(active_->size(), active_->capacity());
  const Index place = event_.leavingPlace;
  if (place >= 0 || active_->add(entry)) {
    --stepsLeft_;
    // Stepping, as against solving afresh, keeps v continuous however ill-conditioned R is.
    weights_ += event_.share * direction_;
    if (place >= 0) {
      active_->remove(place);
      std::copy(weights_.begin() + place + 1, weights_.end(), weights_.begin() + place);
    }
    weights_.conservativeResize(active_->size());
    if (place < 0) weights_[active_->size() - 1] = 0;
    level_ = entry.level;
    record({level_, entry.feature, place < 0, entry.sign});
  }
  plan();
  return true;
}

/// Sorting out a tie can take a feature in and out again, which is no knot.
void LassoHomotopy::record(Change change) {
  for (auto earlier = changes_.end(); earlier != changes_.begin();) {
    if ((--earlier)->level * (1 - tieWithin) > change.level) break;
    change.level = earlier->level;
    if (earlier->feature == change.feature && earlier->sign == change.sign) {
      changes_.erase(earlier);
      return;
    }
  }
  changes_.push_back(change);
}

void LassoHomotopy::dropNegligible(Vector& weights) const {
  const double negligible = system_.rounding / 2;
  for (Index i = 0; i < weights.size(); ++i) {
    if (active_->sign(i) * weights[i] <= negligible) weights[i] = 0;
  }
}

void LassoHomotopy::moveTo(double share) {
  point_.resize(weights_.size());
  simd::copy(point_.data(), weights_.data(), point_.size());
  simd::addScaled(point_.data(), std::clamp(share, 0.0, event_.share), direction_.data(),
                  point_.size());
  dropNegligible(point_);
}

LassoHomotopy::Verdict LassoHomotopy::judge(const Vector& weights, double level) const {
  auto [loss, gap] = active_->certify(weights, level);
  double objective = loss;
  for (Index i = 0; i < weights.size(); ++i) {
    objective += 2 * level * std::abs(weights[i] / system_.sizes[active_->feature(i)]);
  }
  // No objective is negative, which is all that is known of a level that was never reached.
  gap = event_.entry.level > level ? objective : std::min(objective, gap);
  const double noise = closeEnough + 2 * system_.rounding * weights.lpNorm<1>();
  return {loss, gap, gap <= tolerance * objective + noise * noise};
}

void LassoHomotopy::certify(double level, Index k, SquaredSolutions& result) {
  Verdict verdict = judge(point_, level);
  if (!verdict.solved) {
    // Among nearly dependent columns the knots are uncertain, and steps drift from the path.
    Vector afresh = active_->weightsAt(level);
    dropNegligible(afresh);
    if (const Verdict second = judge(afresh, level); second.gap < verdict.gap) {
      verdict = second;
      point_ = afresh;
    }
  }
  result.losses[k] = verdict.loss;
  result.gaps[k] = verdict.gap;
  if (!verdict.solved) result.status = Status::Stopped;
}

void LassoHomotopy::report(Index k, SquaredSolutions& result) const {
  for (Index i = 0; i < point_.size(); ++i) {
    const Index j = active_->feature(i);
    result.weights(k, j) = point_[i] / system_.sizes[j];
  }
}

SquaredSolutions LassoHomotopy::solve(const Vector& levels, bool certifyAll) {
  SquaredSolutions result(levels.size(), system_.sizes.size());
  for (Index k = 0; k < levels.size(); ++k) {
    bool moving = true;
    while (moving && event_.entry.level > levels[k]) moving = passEvent();
    const double level = std::min(levels[k], level_);
    moveTo((level_ - level) / level_);
    if (certifyAll || k + 1 == levels.size()) certify(level, k, result);
    report(k, result);
  }
  return result;
}

SquaredSolutions LassoHomotopy::solveWithin(double radius, double& level) {
  double share = 1;
  do {
    double norm = 0;
    double growth = 0;
    for (Index i = 0; i < active_->size(); ++i) {
      const double factor = active_->sign(i) / system_.sizes[active_->feature(i)];
      norm += factor * weights_[i];
      growth += factor * direction_[i];
    }
    if (growth > 0 && norm + event_.share * growth >= radius) {
      share = std::clamp((radius - norm) / growth, 0.0, event_.share);
      break;
    }
  } while (passEvent());
  level = share <= event_.share ? std::max(level_ * (1 - share), event_.entry.level) : 0;
  SquaredSolutions result(1, system_.sizes.size());
  moveTo(share);
  certify(level, 0, result);
  report(0, result);
  return result;
}

}  // namespace hyperplane
