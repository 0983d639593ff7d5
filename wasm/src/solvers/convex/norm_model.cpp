#include <cmath>
#include <numbers>
#include <optional>

#include "linalg/cholesky.hpp"
#include "linalg/products.hpp"
#include "solvers/convex/interior_point.hpp"
#include "solvers/convex/quadratic_model.hpp"

namespace hyperplane::convex {
namespace {

/// Keeps the Hessian of dependent columns positive definite.
constexpr double damping = 1e-11;

/// Proximal Newton's step for any p-norm. With the bias eliminated and H = RᵀR, the model is
/// ½‖Rw − t‖² plus the penalty: a squared loss on n rows, which the interior-point method solves.
class NormModel final : public QuadraticModel {
 public:
  explicit NormModel(const Task& task) : task_(task) {}

  void restart(const Vector& /*pull*/) override {}

  void refresh(const Vector& curvatures, Grade /*grade*/) override {
    const Index n = task_.weights;
    weights_ = curvatures;
    const Matrix whole = gram(task_.rows, weights_);
    Matrix hessian = whole.topLeftCorner(n, n);
    if (task_.hasBias()) {
      biasCurvature_ = whole(n, n);
      means_ = whole.col(n).head(n) / biasCurvature_;
      for (Index j = 0; j < n; ++j) hessian.col(j) -= whole(j, n) * means_;
    }
    for (Index j = 0; j < n; ++j) hessian(j, j) += whole(j, j) > 0 ? damping * whole(j, j) : 1;
    factor_.emplace(hessian);
    if (!factor_->succeeded()) return;
    inner_.rows = factor_->upper() / std::numbers::sqrt2;
    inner_.lengths = (hessian.diagonal() / 2).cwiseSqrt();
    inner_.weights = n;
  }

  Step step(const Vector& point, const Vector& slopes, const Vector& pull) override {
    const Index n = task_.weights;
    force_ = pull.size() > 0 ? pull : -transposeTimes(task_.rows, slopes);
    balancing_ = Vector::Zero(point.size());
    if (!factor_ || !factor_->succeeded()) return {balancing_, {}};
    Vector force = force_.head(n);
    if (task_.hasBias()) force -= force_[n] * means_;

    inner_.targets = times(inner_.rows, point.head(n) + factor_->solve(force));
    inner_.range = slopeRange(Loss::Squared, inner_.targets);
    inner_.penalty = task_.penalty;
    WarmStart start;
    if (last_.solved()) start = startNear(certify(inner_, point.head(n), last_.duals));
    last_ = interiorPoint(inner_, start);

    balancing_ = withBias(factor_->solve(force - last_.pull));
    const Vector move = withBias(last_.point - point.head(n));
    return {move, {}, force_.dot(move) + task_.penaltyAt(point) - task_.penaltyAt(point + move)};
  }

  [[nodiscard]] Vector duals(const Vector& slopes, const Step& /*step*/) const override {
    return slopes + weights_.cwiseProduct(times(task_.rows, balancing_));
  }

  [[nodiscard]] Index size() const override { return task_.rows.cols(); }

 private:
  /// A move of the weights, with the best move of the bias for it.
  [[nodiscard]] Vector withBias(const Vector& weights) const {
    const Index n = weights.size();
    Vector move(size());
    move.head(n) = weights;
    if (task_.hasBias()) move[n] = force_[n] / biasCurvature_ - means_.dot(weights);
    return move;
  }

  const Task& task_;
  /// D, its sum, and the columns' means under it.
  Vector weights_;
  double biasCurvature_ = 0;
  Vector means_;
  std::optional<Cholesky> factor_;
  Task inner_;
  Solution last_;
  Vector force_;
  /// The move that leaves exactly the pull of the inner dual point. It is all but the step.
  Vector balancing_;
};

}  // namespace

std::unique_ptr<QuadraticModel> normModel(const Task& task) {
  return std::make_unique<NormModel>(task);
}

}  // namespace hyperplane::convex
