#include "solvers/convex/dual_active_set.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/random.hpp"
#include "linalg/products.hpp"
#include "linalg/simd.hpp"
#include "progress.hpp"
#include "solvers/convex/bias.hpp"

namespace hyperplane::convex {
namespace {

/// Keeps the products of dependent rows positive definite. A step then runs along their null
/// direction until a slope reaches the end of its range.
constexpr double damping = 1e-13;
constexpr int roundLimit = 40;

}  // namespace

DualActiveSet::DualActiveSet(const Task& task) : task_(task), squaredLengths_(task.rows.rows()) {
  const Index m = task.rows.rows();
  for (Index i = 0; i < m; ++i) {
    squaredLengths_[i] = simd::dot(&task.rows(i, 0), &task.rows(i, 0), task.weights);
  }
  if (task.hasBias()) constant_ = squaredLengths_.mean() / std::sqrt(static_cast<double>(m));
  squaredLengths_ = (squaredLengths_.array() + constant_).max(1e-300);
}

bool DualActiveSet::serves(const Task& task) {
  return isKinked(task.loss) && task.isRidged() && !task.isSmall() &&
         task.rows.rows() <= 4 * task.weights;
}

bool DualActiveSet::isFree(Index i) const {
  return slopes_[i] > task_.range.low[i] && slopes_[i] < task_.range.high[i];
}

// The sum of the slopes is drawn to 0 by an augmented Lagrangian, whose multiplier is the bias.
void DualActiveSet::guess() {
  const Index m = task_.rows.rows();
  const Index n = task_.weights;
  const double give = 0.5 / task_.penalty.square;
  slopes_.setZero(m);
  if (task_.hasBias()) bias_ = biasOnly(task_).point[n];
  Vector w = Vector::Zero(n);
  Random random(0);
  for (Index pass = 0; pass < 10 + std::min(m, n) / 5; ++pass) {
    Index changes = 0;
    for (const Index i : random.permutation(m)) {
      const double* const row = &task_.rows(i, 0);
      const double residual = simd::dot(row, w.data(), n) + bias_ - task_.targets[i];
      const double slope = std::clamp(slopes_[i] + residual / (give * squaredLengths_[i]),
                                      task_.range.low[i], task_.range.high[i]);
      if (slope == slopes_[i]) continue;
      const bool wasFree = isFree(i);
      const double move = give * (slope - std::exchange(slopes_[i], slope));
      simd::addScaled(w.data(), -move, row, n);
      bias_ -= move * constant_;
      changes += wasFree && isFree(i) ? 0 : 1;
    }
    bias_ -= give * constant_ * slopes_.sum();
    if (100 * changes <= m) break;
  }
}

/// Returns false if the guess is too poor to be worth mending.
bool DualActiveSet::factorFreeRows() {
  for (Index i = 0; i < slopes_.size(); ++i) {
    if (isFree(i)) free_.push_back(i);
  }
  // No more rows than columns stay free, unless some are dependent.
  if (std::ssize(free_) > 2 * task_.rows.cols()) return false;
  const RowMatrix some = gatherRows(task_.rows, free_);
  Matrix products = outerGram(some.leftCols(task_.weights)).array() + constant_;
  products.diagonal() *= 1 + damping;
  return factor_.restart(products);
}

/// Returns false, and changes nothing, if rounding leaves the row no direction of its own.
bool DualActiveSet::release(Index i) {
  --changesLeft_;
  const Vector products = times(rows(), free_, rows().row(i)).array() + constant_;
  if (!factor_.append(products, squaredLengths_[i] * (1 + damping))) return false;
  free_.push_back(i);
  return true;
}

/// Moves the free slopes to where their rows' residuals are 0. Any that reaches the end of its
/// range on the way stays there. Returns the moves, which have more digits than the slopes.
Vector DualActiveSet::settle(Vector residuals) {
  Vector moves = Vector::Zero(slopes_.size());
  while (!free_.empty() && changesLeft_ > 0) {
    Vector move = factor_.solve(2 * task_.penalty.square * gather(residuals, free_));
    if (task_.hasBias()) {
      const Vector evenly = factor_.solve(Vector::Ones(move.size()));
      move -= (move.sum() + slopes_.sum()) / evenly.sum() * evenly;
    }
    const auto endOf = [&](Index a) {
      return (move[a] > 0 ? task_.range.high : task_.range.low)[free_[a]];
    };
    double length = 1;
    Index leaving = -1;
    for (Index a = 0; a < move.size(); ++a) {
      const double room = endOf(a) - slopes_[free_[a]];
      if (!(std::abs(room) < length * std::abs(move[a]))) continue;
      length = std::abs(room / move[a]);
      leaving = a;
    }
    for (Index a = 0; a < move.size(); ++a) {
      slopes_[free_[a]] += length * move[a];
      moves[free_[a]] += length * move[a];
    }
    if (leaving < 0) break;
    slopes_[free_[leaving]] = endOf(leaving);
    factor_.remove(leaving);
    free_.erase(free_.begin() + leaving);
    --changesLeft_;
    residuals *= 1 - length;
  }
  return moves;
}

/// The rows whose slope is held at one end of its range, while their residual asks for the other.
Indices DualActiveSet::contradicting(const Vector& residuals, double noise) const {
  Vector agreement(residuals.size());
  for (Index i = 0; i < residuals.size(); ++i) {
    agreement[i] = slopes_[i] < task_.range.high[i] ? -residuals[i] : residuals[i];
  }
  for (const Index i : free_) agreement[i] = 0;
  return atMost(agreement, -noise);
}

Solution DualActiveSet::solve() {
  changesLeft_ = task_.rows.rows() + task_.weights;
  if (slopes_.size() == 0) {
    guess();
    if (!factorFreeRows()) return {};
  }
  Vector point = Vector::Zero(task_.rows.cols());
  auto w = point.head(task_.weights);
  const double give = 0.5 / task_.penalty.square;
  addTransposeTimes(rows(), slopes_, -give, w);
  Vector residuals = (times(rows(), w) - task_.targets).array() + bias_;
  Solution solution;
  for (int round = 0, refinements = 0; round < roundLimit && changesLeft_ > 0; ++round) {
    reportProgress(round, round + 5);
    addTransposeTimes(rows(), settle(residuals), -give, w);
    residuals = times(rows(), w) - task_.targets;
    if (task_.hasBias() && !free_.empty()) bias_ = -gather(residuals, free_).mean();
    residuals.array() += bias_;
    if (task_.hasBias()) point[task_.weights] = bias_;

    const double noise = free_.empty() ? 0 : gather(residuals, free_).cwiseAbs().maxCoeff();
    const Indices wrong = contradicting(residuals, 2 * noise + 1e-14);
    for (const Index i : wrong) {
      if (changesLeft_ > 0) release(i);
    }
    if (!wrong.empty()) continue;
    solution = clearOfMargin(task_, certify(task_, point, residuals + task_.targets, slopes_));
    if (solution.isWithin(1e-12) || ++refinements == 3) break;
  }
  return solution;
}

}  // namespace hyperplane::convex
