#include "solvers/convex/separation.hpp"

#include <numbers>

#include "linalg/products.hpp"
#include "solvers/convex/basis.hpp"
#include "solvers/convex/interior_point.hpp"

namespace hyperplane::convex {
namespace {

/// Σ max(0, −y f) + max(0, 1 − mean(y f)), which is 0 exactly at such a hyperplane.
Task separationTask(const Task& task) {
  const Index m = task.rows.rows();
  Task linear = task;
  linear.loss = Loss::Absolute;  // Any kinked loss: the range below defines it.
  linear.rows.conservativeResize(m + 1, task.rows.cols());
  linear.rows.row(m) = transposeTimes(task.rows, task.targets) / static_cast<double>(m);
  Vector labels(m + 1);
  labels << task.targets, 1;
  linear.range = slopeRange(Loss::Hinge, labels);
  linear.targets = Vector::Unit(m + 1, m);
  return linear;
}

}  // namespace

bool hasSeparation(const Task& task, const Solution& solution) {
  // One mistake alone would cost log 2.
  if (solution.objective < std::numbers::ln2 / 2) return true;

  // Feasible duals have Σ |u| y f = 0 for every hyperplane. So one with all y f ≥ 0 passes through
  // each row whose dual is clearly not 0, which it cannot if those rows span the space.
  if (solution.solved() && spansColumns(task.rows, atMost(-solution.duals.cwiseAbs(), -1e-6)))
    return false;
  const Task linear = separationTask(task);
  const Solution test = interiorPoint(linear);
  return test.objective <= 16 * epsilon * linear.scoreSize(test.point) * linear.lengths.maxCoeff();
}

}  // namespace hyperplane::convex
