#pragma once

#include <optional>
#include <vector>

#include "models/predict.hpp"
#include "objective/loss.hpp"
#include "objective/penalty.hpp"

namespace hyperplane {

/// How a model does on some rows.
struct Evaluation {
  /// As in the objective. Among three classes or more it is the sum over members, each on the rows
  /// of its own classes; the 0-1 loss counts wrong predictions.
  double loss = 0;
  /// The mean loss per row.
  double error = 0;
  /// Classes: how many rows are predicted wrongly, and how many are mistakes. They differ for two
  /// classes, where a score of 0 predicts +1 and yet is always a mistake.
  Index mispredicted = 0;
  Index mistakes = 0;
};

Evaluation evaluate(const Predictor& predictor, const RowsView& rows, const Targets& targets,
                    Loss loss);

/// λ · penalty, summed over members. With `standardize` it sees the weights as a fit to these rows
/// would.
double penaltyOf(const Predictor& predictor, const RowsView& rows, const Targets& targets,
                 const Penalty& penalty, double lambda, bool standardize);

/// How one hyperplane does on each row.
struct RowResults {
  Vector scores;
  Vector losses;
  /// y − f for a regression, y · f for two classes.
  Vector residualsOrMargins;
  /// 1 − Σ (y − f)² / Σ (y − mean)², for a regression whose y varies.
  std::optional<double> r2{};
};

RowResults evaluateRows(const Hyperplane& plane, const RowsView& rows, const Targets& targets,
                        Loss loss);

/// (a, p): how many rows of class a were predicted as class p.
RowMatrix confusion(const Targets& actual, const Targets& predicted);

/// From (0, 0) to (1, 1). Point k + 1 calls positive the scores ≥ thresholds[k].
struct Roc {
  std::vector<double> falsePositiveRates{0};
  std::vector<double> truePositiveRates{0};
  std::vector<double> thresholds;
  double auc = 0;
};

/// For one class against the rest. `scores` has one value for each row or, row by row, one for
/// each class.
Roc roc(const Targets& actual, const VectorView& scores, int positive);

}  // namespace hyperplane
