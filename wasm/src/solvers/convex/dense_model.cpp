#include <optional>
#include <vector>

#include "linalg/products.hpp"
#include "solvers/convex/newton_system.hpp"
#include "solvers/convex/quadratic_model.hpp"
#include "solvers/convex/subsets.hpp"

namespace hyperplane::convex {
namespace {

/// With this many rows for each column, a sample's Hessian is within about a tenth of the whole.
constexpr Index sampledRowsPerColumn = 70;

/// Newton's step, with BFGS updates to make up for an inexact Hessian.
class DenseModel final : public QuadraticModel {
 public:
  explicit DenseModel(const Task& task) : task_(task), system_(task.rows) {}

  void restart(const Vector& /*pull*/) override {
    if (weights_.size() > 0) factor();
  }

  void refresh(const Vector& curvatures, bool exact) override {
    const Index wanted = sampledRowsPerColumn * size();
    if (!exact && size() > 8 && 2 * wanted < curvatures.size()) {
      drawSample(curvatures, wanted);
      factor();
      if (system_.wellConditioned()) return;
    }
    if (!sampled_.empty()) system_ = NewtonSystem(task_.rows);
    sampled_.clear();
    weights_ = curvatures;
    factor();
  }

  Step step(const Vector& point, const Vector& slopes) override {
    Vector force = -transposeTimes(task_.rows, slopes) - task_.ridge().cwiseProduct(point);
    if (point_.size() > 0) {
      Secant secant{point - point_, force_ - force};
      secant.overlap = secant.move.dot(secant.turn);
      if (secant.overlap > 0) secants_.push_back(std::move(secant));
    }
    point_ = point;
    force_ = force;

    // The two loops of limited-memory BFGS, around the factored Hessian.
    Vector shares(secants_.size());
    for (Index k = shares.size() - 1; k >= 0; --k) {
      shares[k] = secants_[k].move.dot(force) / secants_[k].overlap;
      force -= shares[k] * secants_[k].turn;
    }
    Vector move = system_.solvePoint(force);
    for (Index k = 0; k < shares.size(); ++k) {
      move += (shares[k] - secants_[k].turn.dot(move) / secants_[k].overlap) * secants_[k].move;
    }
    return {move, times(task_.rows, move), force_.dot(move)};
  }

  [[nodiscard]] Vector duals(const Vector& slopes, const Step& /*step*/) const override {
    NewtonSystem::Step plain = system_.solve(force_);
    if (!system_.wellConditioned()) system_.refine(force_, plain);
    if (sampled_.empty()) return slopes + plain.duals;
    Vector duals = slopes;
    scatter(gather(slopes, sampled_) + plain.duals, sampled_, duals);
    return duals;
  }

  [[nodiscard]] Index size() const override { return task_.rows.cols(); }

 private:
  /// A move of the point, and the change in the gradient along it.
  struct Secant {
    Vector move;
    Vector turn;
    double overlap = 0;
  };

  /// Takes a row each time the running total of curvature passes another equal share.
  void drawSample(const Vector& curvatures, Index wanted) {
    const double share = curvatures.sum() / static_cast<double>(wanted);
    Vector shortfalls(curvatures.size());
    double owed = share / 2;
    for (Index i = 0; i < curvatures.size(); ++i) {
      shortfalls[i] = owed -= std::min(curvatures[i], share);
      owed += owed <= 0 ? share : 0;
    }
    sampled_ = atMost(shortfalls, 0);
    sample_ = gatherRows(task_.rows, sampled_);
    weights_ = gather(curvatures, sampled_).cwiseMax(share);
    system_ = NewtonSystem(sample_);
  }

  void factor() {
    system_.factor(weights_, task_.ridge());
    secants_.clear();
    point_.resize(0);
  }

  const Task& task_;
  NewtonSystem system_;
  /// The rows in the Hessian and their D. No indices means every row.
  Indices sampled_;
  RowMatrix sample_;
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
