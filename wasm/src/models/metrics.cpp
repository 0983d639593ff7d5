#include "models/metrics.hpp"

#include <algorithm>

#include "data/scaling.hpp"
#include "objective/norm.hpp"
#include "refuse.hpp"

namespace hyperplane {

Evaluation evaluate(const Predictor& predictor, const RowsView& rows, const Targets& targets,
                    Loss loss) {
  requireOnePerRow(rows.rows(), targets);
  requireFits(predictor, rows.cols());
  Evaluation result;
  const Decisions decisions = decide(predictor, rows);
  for (Index i = 0; i < std::ssize(decisions.winners); ++i) {
    const bool wrong = decisions.winners[i] != targets.classOf(i);
    result.mispredicted += wrong;
    result.mistakes += wrong || (predictor.classCount == 2 && decisions.scores(i, 0) == 0);
  }

  const std::vector<Contest> contests = contestsOf(predictor.classCount, predictor.multiclass);
  if (loss == Loss::ZeroOne) result.loss = static_cast<double>(result.mistakes);
  for (std::size_t k = 0; k < contests.size() && loss != Loss::ZeroOne; ++k) {
    const Task task(rows, targets, contests[k]);
    result.loss += lossValue(loss, scoresOf(predictor.planes[k], task.rows), task.y);
  }
  result.error = classifies(loss) ? result.loss / static_cast<double>(rows.rows()) : result.loss;
  return result;
}

double penaltyOf(const Predictor& predictor, const RowsView& rows, const Targets& targets,
                 const Penalty& penalty, double lambda, bool standardize) {
  if (lambda < 0) refuse("lambda must not be negative");
  const std::vector<Contest> contests = contestsOf(predictor.classCount, predictor.multiclass);
  double total = 0;
  for (std::size_t k = 0; k < contests.size() && lambda > 0; ++k) {
    Vector weights = predictor.planes[k].weights;
    const Task task(rows, targets, contests[k]);
    if (standardize && task.y.size() > 0) {
      weights.array() *= measureColumns(task.rows, false, true).unit.array();
    }
    total += lambda * penalty.value(weights);
  }
  return total;
}

RowResults evaluateRows(const Hyperplane& plane, const RowsView& rows, const Targets& targets,
                        Loss loss) {
  const Task task(rows, targets, Contest{});
  RowResults results{scoresOf(plane, rows), Vector(rows.rows()), Vector(rows.rows())};
  for (Index i = 0; i < rows.rows(); ++i) {
    const double score = results.scores[i];
    results.losses[i] = rowLoss(loss, score, task.y[i]);
    results.residualsOrMargins[i] = classifies(loss) ? task.y[i] * score : task.y[i] - score;
  }
  if (classifies(loss)) return results;

  // Subtracting the first value leaves exact zeros if y is constant.
  Vector centred = task.y.array() - task.y[0];
  centred.array() -= centred.mean();
  if (const double spread = pNorm(centred, 2); spread > 0) {
    const double unexplained = pNorm(results.residualsOrMargins, 2) / spread;
    results.r2 = 1 - unexplained * unexplained;
  }
  return results;
}

RowMatrix confusion(const Targets& actual, const Targets& predicted) {
  const Index rows = actual.values.size();
  if (rows == 0) refuse("y is empty: it has no rows");
  if (predicted.values.size() != rows) {
    refuse("y has {} values, but there are {} predictions", {rows, predicted.values.size()});
  }
  RowMatrix counts = RowMatrix::Zero(actual.classCount(), actual.classCount());
  for (Index i = 0; i < rows; ++i) ++counts(actual.classOf(i), predicted.classOf(i));
  return counts;
}

Roc roc(const Targets& actual, const VectorView& scores, int positive) {
  const Index rows = actual.values.size();
  const auto positives = static_cast<double>((actual.values.array() == positive).count());
  const double negatives = static_cast<double>(rows) - positives;
  if (positives == 0 || negatives == 0) {
    refuse("A ROC curve needs rows both of the positive class and of another class");
  }
  const bool perClass = scores.size() / actual.classCount() == rows && scores.size() % rows == 0;
  if (!perClass && scores.size() != rows) {
    refuse("y has {} values, but there are {} scores", {rows, scores.size()});
  }

  // By falling score, with whether the row is positive.
  std::vector<std::pair<double, int>> ranked(rows);
  for (Index i = 0; i < rows; ++i) {
    const double score = scores[perClass ? i * actual.classCount() + positive : i];
    ranked[i] = {-score, actual.classOf(i) == positive};
  }
  std::ranges::sort(ranked);

  Roc curve;
  double hits = 0;
  for (Index i = 0; i < rows; ++i) {
    hits += ranked[i].second;
    if (i + 1 < rows && ranked[i + 1].first == ranked[i].first) continue;
    const double x = (static_cast<double>(i + 1) - hits) / negatives;
    const double y = hits / positives;
    curve.auc += (x - curve.falsePositiveRates.back()) * (y + curve.truePositiveRates.back()) / 2;
    curve.falsePositiveRates.push_back(x);
    curve.truePositiveRates.push_back(y);
    curve.thresholds.push_back(-ranked[i].first);
  }
  return curve;
}

}  // namespace hyperplane
