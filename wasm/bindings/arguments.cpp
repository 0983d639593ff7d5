#include "arguments.hpp"

#include "models/learner.hpp"
#include "refuse.hpp"

namespace hyperplane::bindings {

Penalty readPenalty(const Fields& in) {
  // A strength or a shape without a penalty would be ignored, which is never what was meant.
  for (const Key key : {Key("lambda"), Key("lambdas"), Key("l1Ratio"), Key("p")}) {
    if (in.has("penalty") || !in.has(key)) continue;
    if (in.isNumber(key) && in.unbounded(key) == 0) continue;
    refuse(R"({} has no effect without a penalty; give one, such as penalty: "l2")", {key.text});
  }
  const Penalty usual;
  const Penalty penalty{.kind = in.choice<Penalty::Kind>("penalty", penaltyNames, usual.kind),
                        .l1Ratio = in.number("l1Ratio", usual.l1Ratio),
                        .p = in.unbounded("p", usual.p)};
  requireValid(penalty);
  return penalty;
}

Targets readTargets(const Fields& in, Key key) {
  return {in.vector(key), in.texts("classes")};
}

Eigen::Vector2d readPair(const Fields& in, Key key) {
  const Vector pair = in.vector(key);
  if (pair.size() != 2) refuse("{} must hold two numbers", {key.text});
  return pair;
}

Box readBox(const Fields& in) {
  const Fields box = in.fields("box");
  const Eigen::Vector2d x = readPair(box, "x");
  const Eigen::Vector2d y = readPair(box, "y");
  return {{x[0], y[0]}, {x[1], y[1]}};
}

Multiclass readMulticlass(const Fields& in) {
  return in.choice<Multiclass>("multiclass", multiclassNames, Multiclass::OneVsRest);
}

}  // namespace hyperplane::bindings
