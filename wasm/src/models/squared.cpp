#include "models/squared.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "data/finite.hpp"
#include "linalg/products.hpp"
#include "linalg/simd.hpp"
#include "models/lambda_grid.hpp"
#include "models/ridge_kernel_folds.hpp"
#include "models/squared_folds.hpp"
#include "models/squared_reduction.hpp"
#include "progress.hpp"
#include "refuse.hpp"
#include "solvers/squared/lasso_homotopy.hpp"
#include "solvers/squared/ridge.hpp"

namespace hyperplane {
namespace {

/// Normal equations worse than this lose more digits than QR would, and are refined on the rows.
constexpr double refineAbove = 100;

template <class Work>
auto inStage(Index index, Index count, Work work) {
  const ProgressStage stage(index, count);
  return work();
}

bool isLasso(const Problem& problem) {
  return problem.penalty.kind == Penalty::Kind::L1;
}

/// The λ that the homotopy's level 1 stands for.
double lambdaPerLevel(const Reduction& data) {
  return 2 * data.targetScale;
}

std::vector<Index> allRows(const VectorView& y) {
  requireFiniteTargets(y);
  std::vector<Index> rows(y.size());
  std::iota(rows.begin(), rows.end(), 0);
  return rows;
}

/// Rows of penalised weights u, as columns of all the weights in the data's units.
Matrix inDataUnits(const RowMatrix& weights, const Reduction& data) {
  const Index n = data.scaling.unit.size();
  const Vector factors = data.targetScale * data.scaling.unit.cwiseInverse();
  Matrix result(n, weights.rows());
  if (weights.cols() < n) result.setZero();
  for (Index k = 0; k < weights.rows(); ++k) {
    const double* const from = weights.data() + k * weights.cols();
    double* const to = result.data() + k * n;
    if (weights.cols() == n) {
      simd::multiply(to, from, factors.data(), n);
      continue;
    }
    for (Index i = 0; i < weights.cols(); ++i) {
      to[data.features[i]] = from[i] * factors[data.features[i]];
    }
  }
  return result;
}

Path pathOf(const SquaredSolutions& solutions, const Vector& lambdas, const Reduction& data) {
  Path path;
  path.lambdas = lambdas;
  path.weights = inDataUnits(solutions.weights, data);
  path.biases = data.targetCentre - times(path.weights.transpose(), data.scaling.centre).array();
  // A weight that is not finite spoils its bias, even where the centre is 0.
  if (!path.biases.allFinite()) {
    refuse("The weights overflow; bring the units of X and y closer together");
  }
  path.errors = solutions.losses * data.targetScale * data.targetScale;
  path.gaps = solutions.gaps * data.targetScale * data.targetScale;
  path.scales = data.scaling.unit;
  path.status = solutions.status;
  return path;
}

Fit onlyFitOf(const Path& path) {
  return {.plane = {path.weights.col(0), path.biases[0]},
          .status = path.status,
          .lambda = path.lambdas[0],
          .error = path.errors[0],
          .scales = path.scales,
          .gap = path.gaps[0],
          .rank = {}};
}

Vector lassoGrid(const Reduction& data) {
  LassoHomotopy homotopy(data.system);
  homotopy.solve(Vector::Zero(1));
  const auto& changes = homotopy.changes();
  const double top = changes.empty() ? 0 : changes.front().level;
  const double ratio = changes.empty() ? 1 : changes.back().level / top;
  Vector lambdas = Vector::Zero(defaultGridSize);
  lambdas.head(defaultGridSize - 1) = lambdaGrid(
      top * lambdaPerLevel(data), std::clamp(ratio / 10, 1e-300, 1e-3), defaultGridSize - 1);
  return lambdas;
}

/// A hundred times beyond the loss's greatest and least curvature.
Vector ridgeGrid(const Reduction& data) {
  const Vector& sizes = data.system.sizes;
  if (sizes.size() == 0) return lambdaGrid(0, 1e-4);
  const auto* equations = std::get_if<NormalEquations>(&data.system.loss);
  const double least = sizes.cwiseAbs2().minCoeff() / (equations ? equations->inverseNorm : 100);
  const double top = std::clamp(100 * sizes.squaredNorm(), 1e-280, 1e306);
  return lambdaGrid(top, std::clamp(std::max(least / 100, 1e-300) / top, 1e-300, 1e-4));
}

Path ridgePath(Ridge& ridge, const Reduction& data, const Vector& given) {
  const Vector lambdas = given.size() > 0 ? given : ridgeGrid(data);
  Path path = pathOf(ridge.solve(lambdas), lambdas, data);
  path.gaps = Vector();
  return path;
}

Path pathOn(const Reduction& data, const Problem& problem, const Vector& given) {
  if (!isLasso(problem)) {
    Ridge ridge(data.system);
    return ridgePath(ridge, data, given);
  }
  const Vector lambdas = given.size() > 0 ? given : lassoGrid(data);
  LassoHomotopy homotopy(data.system);
  Path path = pathOf(homotopy.solve(lambdas / lambdaPerLevel(data)), lambdas, data);
  for (const auto& change : homotopy.changes()) {
    path.knots.push_back(
        {change.level * lambdaPerLevel(data), data.features[change.feature], change.enters});
  }
  return path;
}

Fit fitLasso(const Reduction& data, const Strength& strength) {
  LassoHomotopy homotopy(data.system);
  Vector lambda = Vector::Constant(1, strength.lambda);
  if (!strength.radius) {
    return onlyFitOf(pathOf(homotopy.solve(lambda / lambdaPerLevel(data)), lambda, data));
  }
  const SquaredSolutions solution =
      homotopy.solveWithin(*strength.radius / data.targetScale, lambda[0]);
  return onlyFitOf(pathOf(solution, lambda * lambdaPerLevel(data), data));
}

/// One step of iterative refinement of least squares, with the gradient taken from the rows.
void refine(SquaredSolutions& solution, const Sample& sample, const Reduction& data) {
  const auto* equations = std::get_if<NormalEquations>(&data.system.loss);
  if (!equations || equations->inverseNorm <= refineAbove) return;
  const Vector weights = inDataUnits(solution.weights, data);
  Vector centred(weights.size());
  Vector sums = Vector::Zero(weights.size());
  double squares = 0;
  for (const Index row : sample.rows) {
    centred = sample.x.row(row).transpose() - data.scaling.centre;
    const double residual =
        (sample.y[row] - data.targetCentre - centred.dot(weights)) / data.targetScale;
    sums += residual * centred;
    squares += residual * residual;
  }
  const auto count = static_cast<double>(sample.size());
  Vector correction(equations->correlations.size());
  for (Index k = 0; k < correction.size(); ++k) {
    const Index j = data.features[k];
    correction[k] = sums[j] / data.scaling.spread[j] / count;
  }
  solution.weights.row(0) += equations->solve(correction).cwiseQuotient(data.system.sizes);
  solution.losses[0] = squares / count;
}

/// The held-out errors at the path's λs. A fold that stops marks the path as stopped.
Matrix foldErrors(FoldedSample folded, const Problem& problem, Index count, Path& path) {
  Matrix errors(path.lambdas.size(), count);
  for (Index fold = 0; fold < count; ++fold) {
    const ProgressStage stage(fold + 2, count + 2);
    const Reduction data = folded.without(fold);
    const SquaredSolutions solutions =
        isLasso(problem)
            ? LassoHomotopy(data.system).solve(path.lambdas / lambdaPerLevel(data), false)
            : Ridge(data.system).solve(path.lambdas);
    if (solutions.status != Status::Solved) path.status = solutions.status;
    errors.col(fold) =
        folded.errorsOn(fold, data, inDataUnits(solutions.weights, data).transpose());
  }
  return errors;
}

}  // namespace

Fit fitSquared(const RowsView& x, const VectorView& y, const Problem& problem,
               const Strength& strength) {
  const std::vector<Index> rows = allRows(y);
  const Sample sample{x, y, rows};
  const Reduction data = inStage(0, 2, [&] { return reduce(sample, problem); });
  const ProgressStage stage(1, 2);
  if (isLasso(problem)) return fitLasso(data, strength);

  Ridge ridge(data.system);
  const bool penalised = problem.penalty.kind != Penalty::Kind::None;
  Vector lambda = Vector::Constant(1, penalised ? strength.lambda : 0);
  if (penalised && strength.radius)
    lambda[0] = ridge.lambdaFor(*strength.radius / data.targetScale);
  SquaredSolutions solution = ridge.solve(lambda);
  if (lambda[0] == 0) refine(solution, sample, data);
  Fit fit = onlyFitOf(pathOf(solution, lambda, data));
  if (lambda[0] == 0) fit.rank = ridge.rank();
  return fit;
}

Path squaredPath(const RowsView& x, const VectorView& y, const Problem& problem,
                 const Vector& lambdas) {
  const std::vector<Index> rows = allRows(y);
  const Reduction data = inStage(0, 2, [&] { return reduce({x, y, rows}, problem); });
  const ProgressStage stage(1, 2);
  return pathOn(data, problem, lambdas);
}

Validation validateSquared(const RowsView& x, const VectorView& y, const Problem& problem,
                           const Vector& lambdas, const Folds& folds) {
  const std::vector<Index> rows = allRows(y);
  const Sample sample{x, y, rows};
  const Index stages = folds.count + 2;
  FoldedSample folded = inStage(0, stages, [&] { return FoldedSample(sample, folds, problem); });
  Path path;
  std::optional<Matrix> errors;
  if (isLasso(problem) || problem.standardize || isTall(x.rows(), x.cols())) {
    path = inStage(1, stages, [&] { return pathOn(folded.whole(), problem, lambdas); });
  } else {
    const Reduction data = folded.whole();
    Ridge ridge(data.system);
    path = inStage(1, stages, [&] { return ridgePath(ridge, data, lambdas); });
    if (!data.features.empty()) {
      errors = ridgeErrorsByKernel(ridge.lanczos(), y, problem.intercept, path.lambdas, folds);
    }
  }
  if (!errors) errors = foldErrors(std::move(folded), problem, folds.count, path);
  return {std::move(path), *std::move(errors)};
}

}  // namespace hyperplane
