#include "models/learner.hpp"

#include <algorithm>

#include "data/finite.hpp"
#include "objective/conjugate.hpp"
#include "refuse.hpp"

namespace hyperplane {

bool Learner::isClosedForm() const {
  using enum Penalty::Kind;
  const Penalty::Kind kind = problem.penalty.kind;
  return problem.loss == Loss::Squared && (kind == None || kind == L2 || kind == L1);
}

void requireValid(const Penalty& penalty) {
  if (!(penalty.l1Ratio >= 0 && penalty.l1Ratio <= 1)) refuse("l1Ratio must be from 0 to 1");
  if (!(penalty.p >= 1)) refuse("p must be at least 1: below that, the penalty is not convex");
}

void requireValid(const RowsView& rows, const Targets& targets, const Learner& learner) {
  const Problem& problem = learner.problem;
  requireValid(problem.penalty);
  if (problem.loss == Loss::Perceptron) {
    refuse(R"(The perceptron's loss is least at w = 0; give method: "perceptron" instead)");
  }
  if (problem.loss != Loss::ZeroOne && !hasConjugate(problem.loss)) {
    refuse(R"(No exact solver takes the loss "{}")", {name(problem.loss)});
  }
  if (problem.loss == Loss::ZeroOne && learner.isPenalised()) {
    if (!learner.method) refuse(R"(The loss "zero-one" takes no penalty)");
    refuse(R"(The method "{}" takes no penalty)", {methodNames[static_cast<int>(*learner.method)]});
  }

  requireOnePerRow(rows.rows(), targets);
  if (rows.cols() == 0) refuse("X is empty: its rows have no columns");
  if (classifies(problem.loss) && targets.classCount() < 2) {
    refuse(R"(A classifier needs at least 2 classes, but every row of y has the class "{}")",
           {targets.classes.at(0)});
  }
  // The convex solvers find a bad entry of X as they measure its columns, if they get every row.
  if (learner.method || problem.loss == Loss::ZeroOne || targets.classCount() > 2)
    requireFiniteRows(rows);
  if (!learner.isClosedForm()) requireFiniteTargets(targets.values);
}

void requireValid(const Strength& strength, const Learner& learner) {
  if (!(strength.lambda >= 0)) refuse("lambda must not be negative");
  if (!strength.radius) return;
  if (!(*strength.radius >= 0)) refuse("radius must not be negative");
  if (learner.problem.loss != Loss::Squared) refuse("radius needs the squared loss; give lambda");
  using enum Penalty::Kind;
  const Penalty::Kind kind = learner.problem.penalty.kind;
  if (kind != L1 && kind != L2 && kind != Norm) {
    refuse(R"(radius bounds a norm, so it needs the penalty "l1", "l2" or "norm")");
  }
}

void requireFalling(const VectorView& lambdas) {
  if (lambdas.size() > maxLambdas) {
    refuse("lambdas has {} values, and the limit is {}", {lambdas.size(), maxLambdas});
  }
  for (Index k = 0; k < lambdas.size(); ++k) {
    if (!(lambdas[k] >= 0)) refuse("lambdas[{}] must not be negative", {k});
    if (k > 0 && lambdas[k] > lambdas[k - 1]) {
      refuse("lambdas must fall, but lambdas[{}] is larger than lambdas[{}]", {k, k - 1});
    }
  }
}

Status worse(Status a, Status b) {
  static_assert(Status::Solved < Status::Separable && Status::Separable < Status::NotSeparable &&
                Status::NotSeparable < Status::Stopped);
  return std::max(a, b);
}

}  // namespace hyperplane
