#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "linalg/growing_cholesky.hpp"
#include "linalg/products.hpp"
#include "solvers/convex/quadratic_model.hpp"
#include "solvers/convex/subsets.hpp"

namespace hyperplane::convex {
namespace {

/// Keeps the Hessian of dependent columns positive definite. A step then runs along their null
/// direction until one of their weights reaches 0.
constexpr double damping = 1e-12;

/// Proximal Newton's step, over a working set of columns that only grows. An active-set method
/// finds it exactly, starting from the signs of the step before.
class SparseModel final : public QuadraticModel {
 public:
  explicit SparseModel(const Task& task) : task_(task), columns_(0, task.rows.rows()) {
    if (!task.hasBias()) return;
    takeIn({task.weights});
    active_ = {0};
  }

  // The strong rule: a pull seldom changes faster than λ.
  void restart(const Vector& pull) override {
    const double norm = task_.penalty.norm;
    takeInStrongest(pull, lastNorm_ > 0 ? std::min(norm, 2 * norm - lastNorm_) : norm);
    lastNorm_ = norm;
    if (task_.penalty.square > 0 && weights_.size() > 0) refactor();
  }

  void refresh(const Vector& curvatures, Grade /*grade*/) override {
    weights_ = curvatures;
    hessian_.topLeftCorner(size(), size()) = outerGram(columns(), weights_);
    refactor();
  }

  Step step(const Vector& point, const Vector& slopes, const Vector& /*pull*/) override {
    const Vector start = gather(point, working_);
    const Vector ridge = gather(task_.ridge(), working_);
    const Vector gradient = times(columns(), slopes) + ridge.cwiseProduct(start);
    minimise(start, gradient, ridge, 4 * epsilon * slopes.norm());

    const Vector move = minimum_ - start;
    Step step{Vector::Zero(point.size()), transposeTimes(columns(), move), -gradient.dot(move)};
    for (Index k = task_.hasBias() ? 1 : 0; k < size(); ++k) {
      step.decrease += task_.penalty.norm * (std::abs(start[k]) - std::abs(minimum_[k]));
    }
    scatter(move, working_, step.point);
    return step;
  }

  [[nodiscard]] Vector duals(const Vector& slopes, const Step& step) const override {
    return slopes + weights_.cwiseProduct(step.scores);
  }

  bool widen(const Vector& pull) override { return takeInStrongest(pull, task_.penalty.norm); }

  [[nodiscard]] Index size() const override { return std::ssize(working_); }

 private:
  [[nodiscard]] RowsView columns() const { return columns_.topRows(size()); }

  /// At most doubles the working set.
  bool takeInStrongest(const Vector& pull, double threshold) {
    Vector weakness = -pull.cwiseAbs();
    for (const Index j : working_) weakness[j] = infinity;
    Indices entering = atMost(weakness, -std::max(threshold, task_.penalty.norm / 2));
    if (const Index most = std::max<Index>(size(), 64); std::ssize(entering) > most) {
      entering = atMost(weakness, smallest(weakness, most));
    }
    if (!entering.empty()) takeIn(entering);
    return !entering.empty();
  }

  void takeIn(const Indices& entering) {
    const Index old = size();
    working_.insert(working_.end(), entering.begin(), entering.end());
    if (size() > columns_.rows()) {
      const Index room = std::min(2 * size() + 64, task_.rows.cols());
      columns_.conservativeResize(room, task_.rows.rows());
      hessian_.conservativeResize(room, room);
    }
    for (Index i = 0; i < task_.rows.rows(); ++i) {
      for (Index k = old; k < size(); ++k) columns_(k, i) = task_.rows(i, working_[k]);
    }
    minimum_.conservativeResizeLike(Vector::Zero(size()));
    signs_.conservativeResizeLike(Vector::Zero(size()));
    if (weights_.size() == 0) return;
    for (Index k = old; k < size(); ++k) {
      const Vector border =
          times(columns_.topRows(k + 1), weights_.cwiseProduct(columns_.row(k).transpose()));
      for (Index j = 0; j <= k; ++j) hessian_(j, k) = hessian_(k, j) = border[j];
    }
  }

  [[nodiscard]] double diagonal(Index k) const {
    const double ridge = working_[k] < task_.weights ? 2 * task_.penalty.square : 0;
    return hessian_(k, k) * (1 + damping) + ridge;
  }

  /// Returns false, and changes nothing, if rounding leaves the column no curvature of its own.
  bool activate(Index k) {
    if (!factor_.append(gather(hessian_.col(k).head(size()), active_), diagonal(k))) return false;
    active_.push_back(k);
    return true;
  }

  void refactor() {
    Matrix part(active_.size(), active_.size());
    for (Index b = 0; b < part.cols(); ++b) {
      const double* const column = &hessian_(0, active_[b]);
      for (Index a = 0; a < part.rows(); ++a) part(a, b) = column[active_[a]];
      part(b, b) = diagonal(active_[b]);
    }
    if (factor_.restart(part)) return;
    for (const Index k : std::exchange(active_, {})) {
      if (!activate(k)) minimum_[k] = signs_[k] = 0;
    }
  }

  /// Moves the active weights towards their minimum. Returns false if one reaches 0 on the way.
  bool settle(const Vector& gradient) {
    const Vector move = factor_.solve(-gather(gradient + task_.penalty.norm * signs_, active_));
    double length = 1;
    Index leaving = -1;
    for (Index a = 0; a < move.size(); ++a) {
      const Index k = active_[a];
      if (signs_[k] * (minimum_[k] + length * move[a]) >= 0) continue;
      length = std::max(0.0, -minimum_[k] / move[a]);
      leaving = a;
    }
    for (Index a = 0; a < move.size(); ++a) minimum_[active_[a]] += length * move[a];
    if (leaving < 0) return true;
    minimum_[active_[leaving]] = signs_[active_[leaving]] = 0;
    factor_.remove(leaving);
    active_.erase(active_.begin() + leaving);
    return false;
  }

  /// The weight at 0 whose gradient most exceeds λ, by more than the error of the active ones.
  [[nodiscard]] Index strongestInactive(const Vector& gradient, double noise) const {
    const double norm = task_.penalty.norm;
    for (const Index k : active_) {
      noise = std::max(noise,
                       2 * std::abs(gradient[k] + norm * signs_[k]) / task_.lengths[working_[k]]);
    }
    Index strongest = -1;
    double greatest = 0;
    for (Index k = task_.hasBias() ? 1 : 0; k < size(); ++k) {
      const double excess = std::abs(gradient[k]) - norm - noise * task_.lengths[working_[k]];
      if (signs_[k] != 0 || excess <= greatest) continue;
      greatest = excess;
      strongest = k;
    }
    return strongest;
  }

  void minimise(const Vector& start, const Vector& gradient, const Vector& ridge, double noise) {
    const auto gradientAtMinimum = [&]() -> Vector {
      const Vector move = minimum_ - start;
      return gradient + times(hessian_.topLeftCorner(size(), size()).transpose(), move) +
             ridge.cwiseProduct(move);
    };
    Vector current = gradientAtMinimum();
    Index entering = -1;
    for (Index count = 0; count < 10 * size(); ++count) {
      const bool settled = settle(current);
      current = gradientAtMinimum();
      // A weight that leaves as soon as it enters was let in by rounding.
      if (entering >= 0 && signs_[entering] == 0) return;
      entering = -1;
      if (!settled) continue;
      entering = strongestInactive(current, noise);
      if (entering < 0 || !activate(entering)) return;
      signs_[entering] = current[entering] > 0 ? -1 : 1;
    }
  }

  const Task& task_;
  double lastNorm_ = 0;
  /// The task's columns that are in the working set, the bias first, and a copy of each as a row.
  Indices working_;
  RowMatrix columns_;
  /// D, and AᵀDA on the working set, with room to grow as `columns_` has.
  Vector weights_;
  Matrix hessian_;
  /// The model's last minimum, and its signs. The bias has sign 0, as the penalty does not push it.
  Vector minimum_;
  Vector signs_;
  /// The places in the working set where that minimum is not 0, and their Hessian's factor.
  Indices active_;
  GrowingCholesky factor_;
};

}  // namespace

std::unique_ptr<QuadraticModel> sparseModel(const Task& task) {
  return std::make_unique<SparseModel>(task);
}

}  // namespace hyperplane::convex
