#include <emscripten/bind.h>

#include "arguments.hpp"
#include "data/folds.hpp"
#include "models/cross_validation.hpp"
#include "refuse.hpp"
#include "results.hpp"

namespace hyperplane::bindings {
namespace {

Learner readLearner(const Fields& in) {
  Learner learner{.problem = {.loss = in.choice<Loss>("loss", lossNames, Loss::Squared),
                              .penalty = readPenalty(in),
                              .intercept = in.flag("intercept", true),
                              .standardize = in.flag("standardize", false)},
                  .multiclass = readMulticlass(in)};
  if (in.has("method")) {
    if (in.has("loss")) refuse("Give either loss or method, not both");
    learner.method = in.choice<Method>("method", methodNames);
    learner.problem.loss = Loss::ZeroOne;
  }
  if (in.has("maxPasses")) learner.perceptron.passes = in.count("maxPasses", 1, 1'000'000);
  learner.perceptron.trace = in.count("trace", 0, 100'000, 0);
  return learner;
}

Strength readStrength(const Fields& in, const Learner& learner) {
  if (in.has("radius")) {
    if (in.has("lambda")) refuse("Give either lambda or radius, not both");
    return {.radius = in.number("radius")};
  }
  if (learner.isPenalised() && !in.has("lambda")) {
    refuse(R"(The penalty "{}" needs a strength: give lambda)",
           {name(learner.problem.penalty.kind)});
  }
  return {.lambda = in.number("lambda", 0)};
}

Vector readLambdas(const Fields& in) {
  if (!in.has("lambdas")) return {};
  Vector lambdas = in.vector("lambdas");
  if (lambdas.size() == 0) refuse("lambdas is empty; leave it out for the default grid");
  return lambdas;
}

/// What every call here is given. The options come first, so a slip in them costs no copy of X.
struct Request {
  explicit Request(const Fields& in)
      : learner(readLearner(in)), rows(in.unscannedMatrix("X")), targets(readTargets(in)) {
    requireOnePerRow(rows.rows(), targets);
  }

  Learner learner;
  RowMatrix rows;
  Targets targets;
};

Folds readFolds(const Fields& in, const Targets& targets) {
  const std::uint64_t seed = in.seed();
  if (in.has("folds") && !in.isNumber("folds")) return numberedFolds(targets, in.vector("folds"));
  const Index usual = std::min(defaultFolds, targets.values.size());
  return dealFolds(targets, in.count("folds", 2, maxFolds, usual), seed);
}

Value fitCall(const Fields& in) {
  const auto [learner, rows, targets] = Request(in);
  const Model model = fit(rows, targets, learner, readStrength(in, learner));
  return modelValue(model, rows, targets, learner);
}

Value pathCall(const Fields& in) {
  const auto [learner, rows, targets] = Request(in);
  return pathsValue(fitPaths(rows, targets, learner, readLambdas(in)), targets, learner);
}

Value crossValidateCall(const Fields& in) {
  const auto [learner, rows, targets] = Request(in);
  const Folds folds = readFolds(in, targets);
  const CrossValidation result = crossValidate(rows, targets, learner, readLambdas(in), folds);
  const Vector& lambdas = result.paths.lambdas();
  Record record;
  record.set("path", pathsValue(result.paths, targets, learner));
  record.set("mean", list(result.mean)).set("se", list(result.se));
  record.set("best", result.best).set("bestLambda", lambdas[result.best]);
  record.set("oneSe", result.oneSe).set("oneSeLambda", lambdas[result.oneSe]);
  if (targets.classCount() > 0) record.set("mistakeRates", list(result.mistakeRates));
  return record.set("folds", list(folds.ofRow)).set("status", result.status);
}

Value heldOutCall(const Fields& in) {
  const auto [learner, rows, targets] = Request(in);
  const Folds folds = readFolds(in, targets);
  const auto [decisions, status] =
      heldOut(rows, targets, learner, readStrength(in, learner), folds);
  return Record()
      .set("scores", flatMatrix(decisions.scores))
      .set("winners", integers(decisions.winners))
      .set("folds", list(folds.ofRow))
      .set("status", status);
}

}  // namespace

EMSCRIPTEN_BINDINGS(fitting) {
  expose("fit", fitCall);
  expose("path", pathCall);
  expose("crossValidate", crossValidateCall);
  expose("heldOut", heldOutCall);
}

}  // namespace hyperplane::bindings
