#include "models/member.hpp"

#include <algorithm>
#include <cmath>

#include "models/classifiers.hpp"
#include "models/convex.hpp"
#include "models/predict.hpp"
#include "models/profile.hpp"
#include "models/squared.hpp"
#include "objective/norm.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

Member solve(const Task& task, const Learner& learner, const Strength& strength) {
  const Problem& problem = learner.problem;
  if (learner.method == Method::Prototype) return fitPrototype(task, problem);
  if (learner.method == Method::Perceptron) return fitPerceptron(task, problem, learner.perceptron);
  if (learner.method == Method::MaxMargin) {
    return {fitMaxMargin(task.rows, task.y, problem.intercept, problem.standardize)};
  }
  if (problem.loss == Loss::ZeroOne) return fitZeroOne(task, problem);
  if (learner.isClosedForm()) return {fitSquared(task.rows, task.y, problem, strength)};
  return {fitConvex(task.rows, task.y, problem, strength)};
}

Support supportOf(const Vector& margins, double length, double squareStrength) {
  constexpr double onMarginWithin = 1e-6;
  Support support;
  support.slacks = (1 - margins.array()).max(0);
  for (int i = 0; i < margins.size(); ++i) {
    if (margins[i] <= 1 + onMarginWithin) support.vectors.push_back(i);
  }
  if (std::isfinite(1 / length)) support.margin = 1 / length;
  if (std::isfinite(1 / squareStrength)) support.c = 1 / (2 * squareStrength);
  return support;
}

void describeClassifier(Member& member, const Task& task, const Learner& learner) {
  Fit& fit = member.fit;
  const Problem& problem = learner.problem;
  const Vector scores = scoresOf(fit.plane, task.rows);
  const Vector margins = scores.cwiseProduct(task.y);
  member.mistakes = (margins.array() <= 0).count();
  if (problem.loss == Loss::ZeroOne) {
    member.objective = static_cast<double>(member.mistakes);
    fit.error = member.objective / static_cast<double>(scores.size());
  }
  if (learner.method == Method::Perceptron) {
    member.objective = lossValue(Loss::Perceptron, scores, task.y);
  }

  const bool hard = learner.method == Method::MaxMargin;
  if (!hard && problem.loss != Loss::Hinge) return;
  const double length = pNorm(fit.plane.weights.cwiseProduct(fit.scales), 2);
  if (hard) member.objective = length * length / 2;
  if (hard && fit.status != Status::Solved) return;
  const bool ridged = problem.penalty.kind == Penalty::Kind::L2;
  member.support = supportOf(margins, length, ridged ? fit.lambda : 0);
}

}  // namespace

Member fitMember(const Task& task, const Learner& learner, const Strength& strength) {
  Member member = solve(task, learner, strength);
  const Fit& fit = member.fit;
  if (!fit.plane.weights.allFinite() || !std::isfinite(fit.plane.bias)) {
    refuse("The weights are too large to compute; rescale X or y");
  }
  member.rows = task.chosen;
  member.objective =
      objectiveOf(learner.problem, fit.error, task.y.size(), strength.radius ? 0 : fit.lambda,
                  fit.plane.weights, fit.scales, sizeOf(fit.plane.weights, fit.scales));
  if (classifies(learner.problem.loss)) describeClassifier(member, task, learner);
  return member;
}

}  // namespace hyperplane
