#include "solvers/convex/newton.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "linalg/products.hpp"
#include "progress.hpp"

namespace hyperplane::convex {
namespace {

using Pace = HessianUpkeep::Pace;

/// A block of this many cells stays in the L2 cache.
constexpr Index cachedCells = 16'000;
constexpr int stepLimit = 200;
/// Without a penalty, a logistic loss this small shows that there is no minimum to go on to.
constexpr double separatedLoss = 1e-6;

std::unique_ptr<QuadraticModel> modelFor(const Task& task) {
  if (!task.hasNorm()) return denseModel(task);
  return task.isSparse() ? sparseModel(task) : normModel(task);
}

}  // namespace

Newton::Newton(const Task& task) : task_(task), model_(modelFor(task)), upkeep_(task, *model_) {}

// A curved norm costs an inner solve at each step, which only many rows make up for.
bool Newton::serves(const Task& task) {
  if (isKinked(task.loss)) return false;
  return !task.isCurved() || (task.loss == Loss::Logistic && !task.radius && !task.isSmall() &&
                              task.rows.rows() > 12 * task.rows.cols());
}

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

// The whole step. Each block of rows gives its scores and then its pull, while it is in the cache.
Newton::Place Newton::sweep(const Place& from, QuadraticModel::Step& step) const {
  const Index m = task_.rows.rows();
  const Index n = task_.rows.cols();
  const Index block = std::max<Index>(cachedCells / (n + 8) / 4 * 4, 4);
  Place to{from.point + step.point, Vector(m), {0, Vector(m), Vector(m)}, 0, Vector::Zero(n)};
  step.scores.resize(m);
  for (Index first = 0; first < m; first += block) {
    const Index count = std::min(block, m - first);
    const auto part = [&](auto& whole) { return whole.segment(first, count); };
    const RowsView rows = task_.rows.middleRows(first, count);
    part(step.scores) = times(rows, step.point);
    part(to.scores) = part(from.scores) + part(step.scores);
    to.loss.value += expandInto(task_.loss, part(to.scores), part(task_.targets),
                                part(to.loss.slopes), part(to.loss.curvatures));
    addTransposeTimes(rows, part(to.loss.slopes), -1, to.pull);
  }
  to.objective = to.loss.value + task_.penaltyAt(to.point);
  return to;
}

Newton::Place Newton::advance(const Place& from, QuadraticModel::Step& step) const {
  const auto along = [&](double length) {
    return placeAt(from.point + length * step.point, from.scores + length * step.scores);
  };
  Place to = step.scores.size() > 0 ? along(1) : sweep(from, step);
  const double noise = 64 * epsilon * from.objective;
  double length = 1;
  while (!(to.objective <= from.objective - 1e-4 * length * step.decrease + noise)) {
    length /= 4;
    if (length < 1e-20) return from;
    to = along(length);
  }
  if (length < 1 || task_.hasNorm() || step.decrease < 1e-3 * from.objective) return to;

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

Newton::Place Newton::approach(Place at) {
  for (int count = 0; count < 10; ++count) {
    upkeep_.tend(at.loss.curvatures, Pace::Brisk);
    QuadraticModel::Step step = model_->step(at.point, at.loss.slopes, at.pull);
    at = advance(at, step);
    // A sample's minimum misses the whole's by about half a unit of loss for each column.
    if (!(step.decrease > static_cast<double>(model_->size()))) break;
  }
  return at;
}

// Most of the way from 0 can be gone on a sample of the rows.
Newton::Place Newton::firstPlace() const {
  const Index m = task_.rows.rows();
  const Index n = task_.rows.cols();
  Place origin{Vector::Zero(n), Vector::Zero(m)};
  if (task_.loss == Loss::Logistic && !task_.isSparse() && m / 8 >= 30 * n + 100) {
    const Task sample = task_.sample(m / 8);
    Newton few(sample);
    QuadraticModel::Step leap{few.approach(few.firstPlace()).point, {}};
    Place near = sweep(origin, leap);
    if (near.objective < static_cast<double>(m) * std::numbers::ln2) return near;
  }
  return placeAt(std::move(origin.point), std::move(origin.scores));
}

Solution Newton::descend(Place at) {
  const double aim = task_.isSmall() ? 1e-15 : 5e-9;
  const bool unpenalised = !task_.hasNorm() && task_.penalty.square == 0;
  double lastDecrease = infinity;
  Pace pace = Pace::Brisk;
  for (int count = 0, failures = 0;; ++count) {
    reportProgress(count, count + 5);
    const bool exact = upkeep_.tend(at.loss.curvatures, pace);
    QuadraticModel::Step step = model_->step(at.point, at.loss.slopes, at.pull);
    Place next = advance(at, step);
    const bool stuck = !(next.objective < at.objective);
    const double rate = step.decrease / lastDecrease;
    pace = step.decrease < 1e-4 * at.objective ? Pace::Close : Pace::Brisk;
    if (rate > 0.3 && step.decrease < 1e-2 * at.objective && !upkeep_.isDiagonal()) {
      pace = Pace::Slow;
    }
    if (stuck) pace = Pace::Stuck;
    lastDecrease = step.decrease;
    const bool separated =
        unpenalised && task_.loss == Loss::Logistic && next.objective < separatedLoss;
    const bool last = separated || count >= stepLimit || (stuck && exact && ++failures == 2);

    // The next step would gain about `rate` times what this one did.
    const bool hopeful = task_.loss == Loss::Squared ||
                         (step.decrease < 1e-4 * next.objective &&
                          rate * step.decrease < std::max(10 * aim, 1e-12) * next.objective);
    if (!upkeep_.isDiagonal() && (last || stuck || hopeful)) {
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
          pace = Pace::Brisk;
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
  Place at = visits_.empty() ? firstPlace() : start(logLambda);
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
