#include "models/cross_validation.hpp"

#include <cmath>

#include "data/finite.hpp"
#include "data/folds.hpp"
#include "data/limits.hpp"
#include "models/metrics.hpp"
#include "models/squared.hpp"
#include "objective/norm.hpp"
#include "progress.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

/// Fits the path on all rows, and again without each fold. Returns the error by λ and fold.
Matrix refitFolds(const RowsView& rows, const Targets& targets, const Learner& learner,
                  const Vector& lambdas, const Folds& folds, CrossValidation& result) {
  {
    const ProgressStage stage(0, folds.count + 1);
    result.paths = fitPaths(rows, targets, learner, lambdas);
  }
  result.status = result.paths.status;
  const Vector& grid = result.paths.lambdas();
  Matrix errors(grid.size(), folds.count);
  Vector mispredicted = Vector::Zero(grid.size());
  for (int fold = 0; fold < folds.count; ++fold) {
    const ProgressStage stage(fold + 1, folds.count + 1);
    const auto [training, held] = split(folds, fold);
    const Paths paths =
        fitPaths(selectRows(rows, training), selectRows(targets, training), learner, grid);
    result.status = worse(result.status, paths.status);
    const RowMatrix heldRows = selectRows(rows, held);
    const Targets heldTargets = selectRows(targets, held);
    for (Index k = 0; k < grid.size(); ++k) {
      const Predictor predictor{paths.planesAt(k), targets.classCount(), learner.multiclass};
      const Evaluation test = evaluate(predictor, heldRows, heldTargets, learner.problem.loss);
      errors(k, fold) = test.error;
      mispredicted[k] += static_cast<double>(test.mispredicted);
    }
  }
  if (targets.classCount() > 0) result.mistakeRates = mispredicted / rows.rows();
  return errors;
}

void summarise(const Matrix& errors, CrossValidation& result) {
  if (!errors.allFinite()) refuse("The held-out errors are too large to compute; rescale y");
  const auto folds = static_cast<double>(errors.cols());
  result.mean.resize(errors.rows());
  result.se.resize(errors.rows());
  Vector deviations(errors.cols());
  for (Index k = 0; k < errors.rows(); ++k) {
    deviations = errors.row(k);
    result.mean[k] = deviations.mean();
    deviations.array() -= result.mean[k];
    result.se[k] = pNorm(deviations, 2) / std::sqrt((folds - 1) * folds);
    if (result.mean[k] < result.mean[result.best]) result.best = k;
  }
  const double allowed = result.mean[result.best] + result.se[result.best];
  while (result.mean[result.oneSe] > allowed) ++result.oneSe;
}

}  // namespace

CrossValidation crossValidate(const RowsView& rows, const Targets& targets, const Learner& learner,
                              const Vector& lambdas, const Folds& folds) {
  requireWithinLimits(static_cast<double>(lambdas.size()), folds.count, "lambdas by folds");
  CrossValidation result;
  if (!learner.isClosedForm() || (!learner.isPenalised() && lambdas.size() > 0)) {
    summarise(refitFolds(rows, targets, learner, lambdas, folds, result), result);
    return result;
  }
  requireValidPath(rows, targets, learner, lambdas);
  Validation validation = validateSquared(rows, targets.values, learner.problem,
                                          learner.isPenalised() ? lambdas : Vector::Zero(1), folds);
  result.status = result.paths.status = validation.path.status;
  result.paths.members.push_back(std::move(validation.path));
  summarise(validation.foldErrors, result);
  return result;
}

HeldOut heldOut(const RowsView& rows, const Targets& targets, const Learner& learner,
                const Strength& strength, const Folds& folds) {
  // Checked before the split, so that a message counts rows as the caller does.
  requireValid(rows, targets, learner);
  requireFiniteRows(rows);
  HeldOut result{{emptyScores(rows.rows(), targets.classCount())}};
  Decisions& all = result.decisions;
  if (targets.classCount() > 0) all.winners.resize(rows.rows());
  for (int fold = 0; fold < folds.count; ++fold) {
    const ProgressStage stage(fold, folds.count);
    const auto [training, held] = split(folds, fold);
    const Model model =
        fit(selectRows(rows, training), selectRows(targets, training), learner, strength);
    result.status = worse(result.status, model.status);
    const Decisions decisions = decide(model.predictor, selectRows(rows, held));
    for (Index i = 0; i < std::ssize(held); ++i) {
      all.scores.row(held[i]) = decisions.scores.row(i);
      if (!all.winners.empty()) all.winners[held[i]] = decisions.winners[i];
    }
  }
  return result;
}

}  // namespace hyperplane
