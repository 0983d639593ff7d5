#include "solvers/convex/newton.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/products.hpp"
#include "progress.hpp"

namespace hyperplane::convex {
namespace {

constexpr double driftPerColumn = 0.0015;
constexpr int stepLimit = 200;
/// Without a penalty, a logistic loss this small shows that there is no minimum to go on to.
constexpr double separatedLoss = 1e-6;

}  // namespace

Newton::Newton(const Task& task)
    : task_(task), model_(task.isSparse() ? sparseModel(task) : denseModel(task)) {}

bool Newton::isOutgrown() const {
  return task_.isSparse() && model_->size() > 4 * task_.rows.rows() + 400;
}

Newton::Place Newton::placeAt(Vector point, Vector scores) const {
  Place place{std::move(point), std::move(scores)};
  place.loss = expand(task_.loss, place.scores, task_.targets);
  place.objective = place.loss.value + task_.penaltyAt(place.point);
  return place;
}

// The polynomial in log λ through the latest solutions, unless the last alone is better.
Newton::Place Newton::start(double logLambda) const {
  Vector point = Vector::Zero(task_.rows.cols());
  Vector scores = Vector::Zero(task_.rows.rows());
  for (const Visit& visit : visits_) {
    double share = 1;
    for (const Visit& other : visits_) {
      if (&other != &visit)
        share *= (logLambda - other.logLambda) / (visit.logLambda - other.logLambda);
    }
    // Far extrapolation would magnify the rounding in the scores.
    if (!(std::abs(share) < 10)) return placeAt(visits_.back().point, visits_.back().scores);
    point += share * visit.point;
    scores += share * visit.scores;
  }
  Place guess = placeAt(std::move(point), std::move(scores));
  if (visits_.size() < 2 || guess.objective <= lastLoss_ + task_.penaltyAt(visits_.back().point))
    return guess;
  return placeAt(visits_.back().point, visits_.back().scores);
}

Newton::Place Newton::advance(const Place& from, const QuadraticModel::Step& step) const {
  const auto along = [&](double length) {
    return placeAt(from.point + length * step.point, from.scores + length * step.scores);
  };
  Place to = along(1);
  const double noise = 64 * epsilon * from.objective;
  double length = 1;
  while (!(to.objective <= from.objective - 1e-4 * length * step.decrease + noise)) {
    length /= 4;
    if (length < 1e-20) return from;
    to = along(length);
  }
  if (length < 1 || task_.isSparse() || step.decrease < 1e-3 * from.objective) return to;

  // Far from the minimum the logistic loss flattens, and Newton's step falls short.
  const Vector ridgeStep = task_.ridge().cwiseProduct(step.point);
  for (int count = 0; count < 3; ++count) {
    const double slope = to.loss.slopes.dot(step.scores) + ridgeStep.dot(to.point);
    if (slope > -0.05 * step.decrease) break;
    const double bend = to.loss.curvatures.dot(step.scores.cwiseAbs2()) + ridgeStep.dot(step.point);
    length += std::min(-slope / bend, length);
    Place further = along(length);
    if (!(further.objective < to.objective)) break;
    to = std::move(further);
  }
  return to;
}

bool Newton::keepHessian(const Vector& curvatures, bool slow) {
  const bool first = curvatures_.size() == 0;
  const double drift = first ? infinity : (curvatures - curvatures_).lpNorm<1>() / curvatures.sum();
  // The dearer a Hessian is beside a gradient, the further it is let drift.
  const double allowed = std::min(driftPerColumn * static_cast<double>(model_->size()), 0.15) *
                         (task_.isSparse() ? 1 : 2);
  if (!slow && drift <= allowed) return false;
  model_->refresh(curvatures, slow);
  curvatures_ = curvatures;
  return slow;
}

Solution Newton::descend(Place at) {
  const double aim = task_.isSmall() ? 1e-15 : 5e-9;
  const bool unpenalised = !task_.hasNorm() && task_.penalty.square == 0;
  double lastDecrease = infinity;
  bool slow = false;
  for (int count = 0, failures = 0;; ++count) {
    reportProgress(count, count + 5);
    const bool exact = keepHessian(at.loss.curvatures, slow);
    const QuadraticModel::Step step = model_->step(at.point, at.loss.slopes);
    Place next = advance(at, step);
    const bool stuck = !(next.objective < at.objective);
    slow = stuck || (step.decrease > 0.3 * lastDecrease && step.decrease < 1e-2 * at.objective);
    lastDecrease = step.decrease;
    const bool separated =
        unpenalised && task_.loss == Loss::Logistic && next.objective < separatedLoss;
    const bool last = separated || count == stepLimit || (stuck && exact && ++failures == 2);

    if (last || stuck || step.decrease < 1e-4 * next.objective || task_.loss == Loss::Squared) {
      Vector duals =
          model_->duals(at.loss.slopes, step).cwiseMax(task_.range.low).cwiseMin(task_.range.high);
      const double rowsGap = smoothGap(task_.loss, next.scores, task_.targets, next.loss, duals);
      if (last || stuck || rowsGap <= aim * next.objective) {
        // Scores are carried along by updates. Forming them anew now and then sheds the rounding.
        if (count > 10 || solved_ % 32 > 28)
          next = placeAt(next.point, times(task_.rows, next.point));
        if (task_.isSparse()) task_.dropSpecks(next.point);
        Solution solution = certify(task_, next.point, next.scores, std::move(duals), &next.loss);
        if (solution.isWithin(std::max(aim, 1e-12))) return solution;
        if (count < stepLimit && model_->widen(solution.pull)) {
          if (isOutgrown()) return solution;
          lastDecrease = infinity;
          slow = false;
        } else if (last) {
          return solution;
        }
      }
    }
    at = std::move(next);
  }
}

Solution Newton::solve() {
  const double logLambda = std::log(task_.penalty.norm + task_.penalty.square);
  Place at = start(logLambda);
  if (visits_.empty() && task_.isSparse())
    lastPull_ = certify(task_, at.point, at.scores, at.loss.slopes).pull;
  model_->restart(lastPull_);
  Solution solution = descend(std::move(at));
  if (visits_.size() == 3) visits_.erase(visits_.begin());
  visits_.push_back({logLambda, solution.point, solution.scores});
  ++solved_;
  lastLoss_ = solution.loss;
  lastPull_ = solution.pull;
  return solution;
}

}  // namespace hyperplane::convex
