#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "linalg/products.hpp"
#include "solvers/convex/newton_system.hpp"
#include "solvers/convex/quadratic_model.hpp"
#include "solvers/convex/sampled_hessian.hpp"

namespace hyperplane::convex {
namespace {

/// A sample of k rows for each column leaves about 1/k of the error in the objective at each step.
constexpr double leastRowsPerColumn = 15;

/// Newton's step, with BFGS updates to make up for an inexact Hessian.
class DenseModel final : public QuadraticModel {
 public:
  explicit DenseModel(const Task& task) : task_(task), system_(task.rows) {}

  void restart(const Vector& /*pull*/) override {
    if (weights_.size() > 0) factor();
  }

  void refresh(const Vector& curvatures, Grade grade) override {
    grade_ = grade;
    weights_ = curvatures;
    sample_.reset();
    if (grade == Grade::Rough && size() > 16 && !isCheap()) {
      sample_ = SampledHessian::draw(task_, curvatures, sampleSize());
    }
    factor();
  }

  [[nodiscard]] double price() const override {
    if (isCheap()) return 0;
    return std::min(static_cast<double>(task_.rows.rows()), sampleSize()) / rowsPerStep();
  }

  Step step(const Vector& point, const Vector& slopes, const Vector& pull) override {
    Vector force = pull.size() > 0 ? pull : -transposeTimes(task_.rows, slopes);
    force -= task_.ridge().cwiseProduct(point);
    if (point_.size() > 0) {
      Secant secant{point - point_, force_ - force};
      secant.overlap = secant.move.dot(secant.turn);
      if (secant.overlap > 0) {
        // Curvatures tend to fall all together, which one factor on the old Hessian makes up for.
        if (!isCheap()) stretch_ = secant.overlap / secant.turn.dot(solve(secant.turn));
        secants_.push_back(std::move(secant));
      }
    }
    point_ = point;
    force_ = force;

    // The two loops of limited-memory BFGS, around the factored Hessian.
    Vector shares(secants_.size());
    for (Index k = shares.size() - 1; k >= 0; --k) {
      shares[k] = secants_[k].move.dot(force) / secants_[k].overlap;
      force -= shares[k] * secants_[k].turn;
    }
    Vector move = stretch_ * solve(force);
    for (Index k = 0; k < shares.size(); ++k) {
      move += (shares[k] - secants_[k].turn.dot(move) / secants_[k].overlap) * secants_[k].move;
    }
    return {move, {}, force_.dot(move)};
  }

  [[nodiscard]] Vector duals(const Vector& slopes, const Step& /*step*/) const override {
    if (sample_) {
      Vector duals = slopes;
      sample_->answer(force_, duals);
      return duals;
    }
    NewtonSystem::Step plain = system_.solve(force_);
    if (system_.isRough() || !system_.wellConditioned()) system_.refine(force_, plain);
    return slopes + plain.duals;
  }

  [[nodiscard]] Index size() const override { return task_.rows.cols(); }

 private:
  /// A move of the point, and the change in the gradient along it.
  struct Secant {
    Vector move;
    Vector turn;
    double overlap = 0;
  };

  /// Whether an exact Hessian is too cheap for any shortcut to pay.
  [[nodiscard]] bool isCheap() const {
    return task_.isSmall() || task_.loss == Loss::Squared || system_.isWide();
  }

  /// How many rows can be added to a rough Hessian in the time that one step takes.
  [[nodiscard]] double rowsPerStep() const {
    const auto n = static_cast<double>(size());
    return static_cast<double>(task_.rows.rows()) * (2 * n + 40) / (n * (n / 16 + 5));
  }

  [[nodiscard]] double sampleSize() const {
    return std::max(rowsPerStep() / 3, leastRowsPerColumn * static_cast<double>(size()));
  }

  void factor() {
    if (grade_ == Grade::Diagonal) {
      diagonal_ = weights_.mean() * task_.lengths.cwiseAbs2() + task_.ridge();
      diagonal_ = diagonal_.cwiseMax(1e-300);
    } else if (!sample_ || !sample_->factor()) {
      sample_.reset();
      const bool exact = grade_ == Grade::Exact || isCheap();
      system_.factor(weights_, task_.ridge(), exact ? Precision::Exact : Precision::Rough);
    }
    secants_.clear();
    stretch_ = 1;
    point_.resize(0);
  }

  [[nodiscard]] Vector solve(const Vector& force) const {
    if (grade_ == Grade::Diagonal) return force.cwiseQuotient(diagonal_);
    return sample_ ? sample_->solve(force) : system_.solvePoint(force);
  }

  const Task& task_;
  NewtonSystem system_;
  Grade grade_ = Grade::Exact;
  Vector diagonal_;
  double stretch_ = 1;
  std::optional<SampledHessian> sample_;
  /// D
  Vector weights_;
  std::vector<Secant> secants_;
  /// Where the last step began, and the negative gradient there.
  Vector point_;
  Vector force_;
};

}  // namespace

std::unique_ptr<QuadraticModel> denseModel(const Task& task) {
  return std::make_unique<DenseModel>(task);
}

}  // namespace hyperplane::convex
