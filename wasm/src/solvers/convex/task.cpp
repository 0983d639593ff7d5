#include "solvers/convex/task.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/products.hpp"
#include "linalg/simd.hpp"
#include "objective/norm.hpp"
#include "solvers/convex/subsets.hpp"

namespace hyperplane::convex {
namespace {

/// The bias is free, so the duals must not pull on it: scale the heavier side down to the lighter.
void balance(const Task& task, Vector& duals) {
  const Vector forces = duals.cwiseProduct(task.rows.col(task.weights));
  const double up = forces.cwiseMax(0).sum();
  const double down = -forces.cwiseMin(0).sum();

  const double side = up > down ? 1 : -1;
  const double cut = std::abs(up - down) / std::max(up, down);
  for (Index i = 0; i < duals.size(); ++i) duals[i] -= (side * forces[i] > 0 ? cut : 0) * duals[i];
}

/// The rounding error of a pull, for a column of length 1 and duals of this length.
double pullError(const Task& task, double length) {
  return epsilon * (16 + std::sqrt(static_cast<double>(task.rows.rows()))) * length;
}

/// The pull on the weights, less its rounding error. It is the exact pull for data that differ from
/// the given ones in their last digits.
Vector clearPull(const Task& task, const Solution& at, double error) {
  Vector pull(task.weights);
  for (Index j = 0; j < pull.size(); ++j) {
    pull[j] =
        std::copysign(std::max(0.0, std::abs(at.pull[j]) - error * task.lengths[j]), at.pull[j]);
  }
  return pull;
}

/// R*(v), once the duals are multiplied by `share` to make it finite.
struct Conjugate {
  double value = 0;
  double share = 1;
};

Conjugate penaltyConjugate(const Task& task, const Vector& pull) {
  const auto [norm, p, square] = task.penalty;
  if (square > 0) {  // Σ max(0, |v| − norm)² / (4 · square)
    return {.value = (pull.array().abs() - norm).max(0).square().sum() / (4 * square)};
  }
  const double length = pNorm(pull, dualExponent(p));
  if (task.radius) return {.value = *task.radius * length};
  return {.share = length > norm ? norm / length : 1};  // 0 where ‖v‖_q ≤ norm
}

/// Sets the loss, and returns the rows' part of the gap: Σ ℓ(f) + ℓ*(u) − u f.
double measureRows(const Task& task, Solution& at, const Vector& duals, const Expansion* known) {
  if (!isKinked(task.loss)) {
    Expansion own;
    const Expansion& expansion = known ? * known : own = expand(task.loss, at.scores, task.targets);
    at.loss = expansion.value;
    return smoothGap(task.loss, at.scores, task.targets, expansion, duals);
  }
  simd::Pair loss{};
  simd::Pair gap{};
  simd::forPairs(duals.size(), [&](auto read) {
    const simd::Pair residual = read(at.scores.data()) - read(task.targets.data());
    const simd::Pair own =
        simd::max(read(task.range.low.data()) * residual, read(task.range.high.data()) * residual);
    loss += own;
    gap += own - read(duals.data()) * residual;
  });
  at.loss = simd::sum(loss);
  return simd::sum(gap);
}

/// Scores are uncertain in their last digits. Vast weights are no excuse for a poor fit, though, so
/// the allowance is capped at a small share of the loss at 0, which is about 1 a row.
double roundingOf(const Task& task, const Solution& at, double dualLength) {
  const auto rows = static_cast<double>(at.scores.size());
  const double blur = 4 * epsilon * task.scoreSize(at.point);
  // How steep the loss is near the minimum. A classifier's slopes add up to at most twice its
  // objective there, and a squared loss of L has slopes of length 2√L.
  double slopes = std::min(dualLength, 2 * at.objective);
  if (isKinked(task.loss) && !classifies(task.loss)) slopes = std::sqrt(rows);
  if (task.loss == Loss::Squared) slopes = 2 * std::sqrt(at.loss) + 1e3 * blur;
  return std::min(blur * slopes + 1e-200, 1e-9 * rows);
}

}  // namespace

double Task::penaltyAt(const Vector& point) const {
  return penalty.value(point.head(weights));
}

double Task::scoreSize(const Vector& point) const {
  return lengths.dot(point.cwiseAbs()) + targets.norm();
}

void Task::dropSpecks(Vector& point) const {
  const double blur = 16 * epsilon * scoreSize(point);
  for (Index j = 0; j < weights; ++j) {
    if (std::abs(point[j]) * lengths[j] < blur) point[j] = 0;
  }
}

Vector Task::ridge() const {
  Vector diagonal = Vector::Zero(rows.cols());
  diagonal.head(weights).setConstant(2 * penalty.square);
  return diagonal;
}

Task Task::sample(Index count) const {
  const Indices some = thinned(rows.rows(), count);
  const double share = static_cast<double>(count) / static_cast<double>(rows.rows());
  return {.loss = loss,
          .rows = gatherRows(rows, some),
          .targets = gather(targets, some),
          .range = {gather(range.low, some), gather(range.high, some)},
          .lengths = lengths * std::sqrt(share),
          .weights = weights,
          .penalty = {penalty.norm * share, penalty.p, penalty.square * share}};
}

Solution betterOf(Solution first, Solution second) {
  const bool firstWins =
      first.solved() == second.solved() ? first.gap < second.gap : first.solved();
  return std::move(firstWins ? first : second);
}

Solution certify(const Task& task, Vector point, Vector scores, Vector duals,
                 const Expansion* expansion) {
  Solution at{.point = std::move(point), .scores = std::move(scores), .duals = std::move(duals)};
  at.duals = at.duals.cwiseMax(task.range.low).cwiseMin(task.range.high);
  at.pull = -transposeTimes(task.rows, at.duals);
  double length = at.duals.norm();
  if (task.hasBias() &&
      std::abs(at.pull[task.weights]) > pullError(task, length) * task.lengths[task.weights]) {
    balance(task, at.duals);
    length = at.duals.norm();
    at.pull = -transposeTimes(task.rows, at.duals);
  }

  const auto [conjugate, share] =
      penaltyConjugate(task, clearPull(task, at, pullError(task, length)));
  const double penalty = task.penaltyAt(at.point);
  const double rowsGap = share == 1 ? measureRows(task, at, at.duals, expansion)
                                    : measureRows(task, at, share * at.duals, expansion);
  const double penaltyGap = penalty + conjugate - share * at.pull.dot(at.point);
  at.objective = at.loss + penalty;
  if (!std::isfinite(at.objective + rowsGap) || !at.pull.allFinite()) return at;
  // No objective is negative, so u = 0 proves a gap of the whole objective.
  at.gap = std::min(at.objective, std::max(rowsGap, 0.0) + std::max(penaltyGap, 0.0));
  at.rounding = roundingOf(task, at, length);
  return at;
}

Solution certify(const Task& task, const Vector& point, Vector duals) {
  return certify(task, point, times(task.rows, point), std::move(duals));
}

Solution clearOfMargin(const Task& task, Solution solution) {
  if (task.loss != Loss::Hinge || !(solution.objective < 1e-3)) return solution;
  const double blur = 4 * epsilon * task.scoreSize(solution.point) /
                      std::sqrt(static_cast<double>(task.rows.rows()));
  return certify(task, (1 + solution.loss + blur) * solution.point, std::move(solution.duals));
}

}  // namespace hyperplane::convex
