#include "solvers/convex/hessian_upkeep.hpp"

#include <algorithm>

namespace hyperplane::convex {
namespace {

constexpr double driftPerColumn = 0.0015;

}  // namespace

std::optional<HessianUpkeep::Grade> HessianUpkeep::gradeDue(const Vector& curvatures,
                                                            Pace pace) const {
  const double price = model_.price();
  // Far from the minimum, a dear Hessian would be out of date before it had paid for itself.
  if (curvatures_.size() == 0) return price > 3 ? Grade::Diagonal : Grade::Rough;
  if (pace == Pace::Stuck) return Grade::Exact;
  // Each serves for about as long as the next would take to form.
  if (age_ < price && (!isDiagonal() || pace == Pace::Brisk)) return std::nullopt;
  if (isDiagonal()) return Grade::Rough;

  const double drift = (curvatures - curvatures_).lpNorm<1>() / curvatures.sum();
  // The dearer a Hessian is beside a gradient, the further it is let drift.
  const double allowed = std::min(driftPerColumn * static_cast<double>(model_.size()), 0.15) *
                         (task_.isSparse() ? 1 : 2);
  if (pace == Pace::Slow) return drift <= allowed || price < 1 ? Grade::Exact : Grade::Rough;
  if (drift <= allowed) return std::nullopt;
  return Grade::Rough;
}

bool HessianUpkeep::tend(const Vector& curvatures, Pace pace) {
  ++age_;
  const std::optional<Grade> due = gradeDue(curvatures, pace);
  if (!due) return false;
  grade_ = *due;
  model_.refresh(curvatures, grade_);
  curvatures_ = curvatures;
  age_ = 0;
  return grade_ == Grade::Exact;
}

}  // namespace hyperplane::convex
