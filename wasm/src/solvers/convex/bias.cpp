#include "solvers/convex/bias.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "solvers/convex/subsets.hpp"

namespace hyperplane::convex {
namespace {

/// The middle of the best shifts of these scores. Each kink that a shift passes adds the same to
/// the slope of the loss, which starts at Σ low.
double centralShift(const Task& task, const Vector& scores) {
  const Vector kinks = task.targets - scores;
  const double passed = -task.range.low.sum() / (task.range.high[0] - task.range.low[0]);
  const Index first = std::max<Index>(static_cast<Index>(std::ceil(passed)) - 1, 0);
  return (smallest(kinks, first) + smallest(kinks, static_cast<Index>(passed))) / 2;
}

double bestConstant(const Task& task) {
  if (isKinked(task.loss)) return centralShift(task, Vector::Zero(task.targets.size()));
  const double mean = task.targets.mean();
  return task.loss == Loss::Logistic ? std::clamp(2 * std::atanh(mean), -600.0, 600.0) : mean;
}

}  // namespace

Solution biasOnly(const Task& task) {
  const Index m = task.targets.size();
  const double bias = task.hasBias() ? bestConstant(task) : 0;
  Vector slopes(m);
  Indices ties;
  for (Index i = 0; i < m; ++i) {
    slopes[i] = rowSlope(task.loss, bias, task.targets[i]);
    if (task.hasBias() && isKinked(task.loss) && bias == task.targets[i]) ties.push_back(i);
  }
  const double excess = slopes.sum();
  for (const Index i : ties) slopes[i] -= excess / static_cast<double>(ties.size());
  Vector point = Vector::Zero(task.rows.cols());
  if (task.hasBias()) point[task.weights] = bias;
  return certify(task, std::move(point), Vector::Constant(m, bias), std::move(slopes));
}

Solution withCentralBias(const Task& task, Solution solution) {
  if (!task.hasBias() || !isKinked(task.loss) || !solution.solved()) return solution;
  // A row whose slope is inside its range holds the bias at its kink.
  for (Index i = 0; i < solution.duals.size(); ++i) {
    const double slope = solution.duals[i];
    if (std::min(slope - task.range.low[i], task.range.high[i] - slope) > 1e-4) return solution;
  }
  Vector point = solution.point;
  point[task.weights] += centralShift(task, solution.scores);
  Solution central = certify(task, point, solution.duals);
  return central.solved() ? central : solution;
}

}  // namespace hyperplane::convex
