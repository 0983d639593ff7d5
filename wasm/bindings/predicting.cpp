#include <emscripten/bind.h>

#include "arguments.hpp"
#include "models/metrics.hpp"
#include "models/regions.hpp"

namespace hyperplane::bindings {
namespace {

constexpr std::array<std::string_view, 4> ambiguityNames{"", "nobody", "several", "tie"};

/// web/engine/predicting.ts has laid the model out as one row of "weights" for each member.
Predictor readPredictor(const Fields& in) {
  const RowMatrix weights = in.unscannedMatrix("weights");
  const Vector biases = in.vector("biases");
  Predictor predictor{{}, static_cast<int>(in.texts("classes").size()), readMulticlass(in)};
  for (Index k = 0; k < weights.rows(); ++k)
    predictor.planes.push_back({weights.row(k), biases[k]});
  return predictor;
}

Value listOf(const std::vector<double>& values) {
  return list(Eigen::Map<const Vector>(values.data(), std::ssize(values)));
}

Value decideCall(const Fields& in) {
  const Decisions decisions = decide(readPredictor(in), in.matrix("X"));
  std::vector<int> ambiguities(decisions.ambiguities.size());
  for (std::size_t i = 0; i < ambiguities.size(); ++i) {
    ambiguities[i] = static_cast<int>(decisions.ambiguities[i]);
  }
  return Record()
      .set("winners", integers(decisions.winners))
      .set("ambiguities", integers(ambiguities))
      .set("scores", flatMatrix(decisions.scores));
}

Value probabilitiesCall(const Fields& in) {
  return flatMatrix(probabilities(readPredictor(in), in.matrix("X")));
}

Value evaluateCall(const Fields& in) {
  const Predictor predictor = readPredictor(in);
  const auto loss = in.choice<Loss>("loss", lossNames);
  const Penalty penalty = readPenalty(in);
  const double lambda = penalty.kind == Penalty::Kind::None ? 0 : in.number("lambda");
  const RowMatrix rows = in.matrix("X");
  const Targets targets = readTargets(in);

  const Evaluation whole = evaluate(predictor, rows, targets, loss);
  const bool standardize = in.flag("standardize", false);
  Record record;
  record.set("loss", whole.loss).set("error", whole.error);
  record.set("objective",
             whole.loss + penaltyOf(predictor, rows, targets, penalty, lambda, standardize));
  if (classifies(loss)) record.set("mistakes", whole.mistakes);
  if (predictor.planes.size() > 1) return record;

  const RowResults each = evaluateRows(predictor.planes.front(), rows, targets, loss);
  record.set("scores", floats(each.scores)).set("losses", floats(each.losses));
  if (each.r2) record.set("r2", *each.r2);
  return record.set(classifies(loss) ? Key("margins") : Key("residuals"),
                    floats(each.residualsOrMargins));
}

Value confusionCall(const Fields& in) {
  const RowMatrix counts = confusion(readTargets(in), readTargets(in, "predictions"));
  return Record()
      .set("counts", lists(counts.data(), counts.rows(), counts.cols()))
      .set("accuracy", counts.trace() / counts.sum());
}

Value rocCall(const Fields& in) {
  const Roc curve =
      roc(readTargets(in), in.vector("scores"), static_cast<int>(in.number("positive")));
  return Record()
      .set("falsePositiveRates", listOf(curve.falsePositiveRates))
      .set("truePositiveRates", listOf(curve.truePositiveRates))
      .set("thresholds", listOf(curve.thresholds))
      .set("auc", curve.auc);
}

Value polygonValue(const Polygon& polygon) {
  static_assert(sizeof(Corner) == 2 * sizeof(double));
  return lists(polygon.front().data(), std::ssize(polygon), 2);
}

Value regionsCall(const Fields& in) {
  const auto [low, high] = readBox(in);
  const Regions regions = regionsOf(readPredictor(in), low, high);

  const List cells;
  for (const auto& [polygon, winner, ambiguity] : regions.cells) {
    Record cell;
    cell.set("polygon", polygonValue(polygon)).set("winner", winner);
    if (ambiguity != Ambiguity::None) {
      cell.set("ambiguity", ambiguityNames[static_cast<int>(ambiguity)]);
    }
    cells.push(cell);
  }
  const List borders;
  for (const Polygon& border : regions.borders) borders.push(polygonValue(border));
  return Record().set("cells", cells).set("borders", borders);
}

}  // namespace

EMSCRIPTEN_BINDINGS(predicting) {
  expose("decide", decideCall);
  expose("probabilities", probabilitiesCall);
  expose("evaluate", evaluateCall);
  expose("confusion", confusionCall);
  expose("roc", rocCall);
  expose("regions", regionsCall);
}

}  // namespace hyperplane::bindings
