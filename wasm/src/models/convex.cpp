#include "models/convex.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "models/convex_frame.hpp"
#include "objective/norm.hpp"
#include "progress.hpp"
#include "solvers/convex/bias.hpp"
#include "solvers/convex/dual_active_set.hpp"
#include "solvers/convex/newton.hpp"
#include "solvers/convex/screening.hpp"
#include "solvers/convex/separation.hpp"

namespace hyperplane {
namespace {

using convex::Solution;
using convex::Task;

/// Solves a frame's task at one λ after another. Newton's method serves most smooth losses, and
/// the dual method kinked ones in many columns. The interior-point method serves the rest, and any
/// case where those fall short.
class Solver {
 public:
  Solver(const RowsView& rows, const VectorView& targets, const Problem& problem,
         const Strength& strength)
      : frame(rows, targets, problem, strength) {
    if (convex::Newton::serves(frame.task())) newton_.emplace(frame.task());
    if (convex::DualActiveSet::serves(frame.task())) dual_.emplace(frame.task());
  }

  const Solution& solve() {
    const Task& task = frame.task();
    if (task.weights == 0 || (task.hasNorm() && weightless_)) {
      Solution flat = biasOnly(task);
      weightless_ = task.weights == 0 || flat.isWithin(1e-14);
      if (weightless_) return solution_ = std::move(flat);
    }
    Solution found;
    if (newton_ && !newton_->isOutgrown()) found = newton_->solve();
    if (dual_) found = withCentralBias(task, dual_->solve());
    if (!found.solved()) dual_.reset();
    separable_ = task.loss == Loss::Logistic && !frame.isPenalised() && hasSeparation(task, found);
    if (!found.solved() && !separable_) {
      found =
          betterOf(std::move(found), withCentralBias(task, screenedInteriorPoint(task, solution_)));
    }
    return solution_ = std::move(found);
  }

  Fit fit(double lambda) {
    Fit result = frame.fitOf(solve());
    result.lambda = lambda;
    if (separable_) result.status = Status::Separable;
    return result;
  }

  [[nodiscard]] const Solution& solution() const { return solution_; }

  ConvexFrame frame;

 private:
  std::optional<convex::Newton> newton_;
  std::optional<convex::DualActiveSet> dual_;
  Solution solution_;
  /// Whether every λ so far has kept the weights at 0.
  bool weightless_ = true;
  bool separable_ = false;
};

/// A λ can be too small for the solvers to feel. The unpenalised fit is then as good as any: no
/// objective is below its loss, so its own penalty bounds its gap.
Fit orUnpenalised(Fit fit, const RowsView& rows, const VectorView& targets,
                  const Problem& problem) {
  if (fit.status != Status::Stopped || fit.lambda == 0) return fit;
  Solver solver(rows, targets, problem, {});
  Fit free = solver.fit(fit.lambda);
  const auto count = static_cast<double>(rows.rows());
  const auto lossOf = [&](const Fit& one) {
    return one.error * count * lossScale(problem.loss, rows.rows());
  };
  const auto penaltyOf = [&](const Fit& one) {
    return fit.lambda * problem.penalty.value(one.plane.weights.cwiseProduct(one.scales));
  };
  if (!(lossOf(free) + penaltyOf(free) < lossOf(fit) + penaltyOf(fit))) return fit;
  const double gap = free.gap.value_or(0) + penaltyOf(free);
  const double allowed = 1e-8 * lossOf(free) + solver.frame.inUnits(solver.solution().rounding);
  free.gap = gap;
  free.status = gap <= allowed ? Status::Solved : Status::Stopped;
  return free;
}

Fit fitInBall(const RowsView& rows, const VectorView& targets, const Problem& problem,
              double radius) {
  Fit free = Solver(rows, targets, problem, {}).fit(0);
  if (pNorm(free.plane.weights.cwiseProduct(free.scales), problem.penalty.p) <= radius) return free;
  if (radius == 0) {
    const double top = convexLambdaRange(rows, targets, problem).top;
    return Solver(rows, targets, problem, {.lambda = 2 * top}).fit(top);
  }
  Solver solver(rows, targets, problem, {.radius = radius});
  Fit fit = solver.fit(0);
  fit.lambda = solver.frame.balancingLambda(solver.solution());
  return fit;
}

}  // namespace

Fit fitConvex(const RowsView& rows, const VectorView& targets, const Problem& problem,
              const Strength& strength) {
  if (strength.radius) return fitInBall(rows, targets, problem, *strength.radius);
  return orUnpenalised(Solver(rows, targets, problem, strength).fit(strength.lambda), rows, targets,
                       problem);
}

Path convexPath(const RowsView& rows, const VectorView& targets, const Problem& problem,
                const Vector& lambdas) {
  const Index count = lambdas.size();
  Path path;
  path.lambdas = lambdas;
  path.weights.resize(rows.cols(), count);
  path.biases = path.errors = path.gaps = Vector::Zero(count);
  std::optional<Solver> solver;
  for (Index k = 0; k < count; ++k) {
    const ProgressStage stage(k, count);
    if (!solver || !solver->frame.retune(lambdas[k]))
      solver.emplace(rows, targets, problem, Strength{.lambda = lambdas[k]});
    Fit fit = orUnpenalised(solver->fit(lambdas[k]), rows, targets, problem);
    path.weights.col(k) = fit.plane.weights;
    path.biases[k] = fit.plane.bias;
    path.errors[k] = fit.error;
    path.gaps[k] = fit.gap.value_or(0);
    path.scales = std::move(fit.scales);
    if (fit.status != Status::Solved && path.status != Status::Stopped) path.status = fit.status;
  }
  return path;
}

LambdaRange convexLambdaRange(const RowsView& rows, const VectorView& targets,
                              const Problem& problem) {
  const Penalty::Terms terms = problem.penalty.terms();
  Problem normed = problem;
  normed.penalty = {.kind = Penalty::Kind::Norm, .p = terms.p};
  const ConvexFrame frame(rows, targets, normed, {.lambda = 1});
  const bool tall = rows.rows() > rows.cols();
  if (terms.norm > 0) {
    // A hair above, so that rounding cannot let a weight in.
    const double top = (1 + 1e-9) * frame.balancingLambda(biasOnly(frame.task())) / terms.norm;
    return {top, (tall ? 1e-3 : 1e-2) * std::max(terms.norm, 1e-3)};
  }
  return {100 * frame.ridgeLambda(), tall ? 1e-6 : 1e-5};
}

Fit fitMaxMargin(const RowsView& rows, const VectorView& targets, bool intercept,
                 bool standardize) {
  Problem problem{.loss = Loss::Hinge, .intercept = intercept, .standardize = standardize};
  const auto leastMargin = [&](const Solution& at) {
    return at.scores.cwiseProduct(targets).minCoeff();
  };
  // A row on the wrong side costs at least 1, so the least hinge loss is 0 or at least that.
  Solver plain(rows, targets, problem, {});
  Fit fit = plain.fit(0);
  if (!(plain.solution().loss < 0.5)) {
    fit.status = fit.status == Status::Solved ? Status::NotSeparable : Status::Stopped;
    fit.gap.reset();
    return fit;
  }

  // The multipliers of the hard margin add up to ‖w‖², which any separating plane bounds. A soft
  // margin whose C = 1/(2λ) is above that has the same solution.
  const double length =
      pNorm(fit.plane.weights.cwiseProduct(fit.scales), 2) / leastMargin(plain.solution());
  const double lambda = std::clamp(0.25 / length / length, 1e-300, 1e300);
  problem.penalty.kind = Penalty::Kind::L2;
  Solver solver(rows, targets, problem, {.lambda = lambda});
  fit = solver.fit(0);
  const Solution& soft = solver.solution();
  const double margin = leastMargin(soft);
  if (!(margin > 0.5)) {
    fit.status = Status::Stopped;
    return fit;
  }
  fit.plane = {fit.plane.weights / margin, fit.plane.bias / margin};
  const double feasible = (soft.objective - soft.loss) / (margin * margin);
  fit.gap = std::max(0.0, feasible - (soft.objective - soft.gap)) / (2 * lambda);
  fit.error = 0;
  return fit;
}

}  // namespace hyperplane
