#pragma once

#include <optional>

#include "solvers/convex/quadratic_model.hpp"

namespace hyperplane::convex {

/// Decides when a model's Hessian is formed anew, and how well.
class HessianUpkeep {
 public:
  using Grade = QuadraticModel::Grade;

  /// How the last step went. `Close` is near enough to the minimum to want a certificate soon.
  enum class Pace { Brisk, Close, Slow, Stuck };

  /// Both must outlive this.
  HessianUpkeep(const Task& task, QuadraticModel& model) : task_(task), model_(model) {}

  /// Called before each step. Returns whether the Hessian is now the true one.
  bool tend(const Vector& curvatures, Pace pace);
  /// A diagonal is too poor a Hessian to judge the pace by, or to give a dual point.
  [[nodiscard]] bool isDiagonal() const { return grade_ == Grade::Diagonal; }

 private:
  [[nodiscard]] std::optional<Grade> gradeDue(const Vector& curvatures, Pace pace) const;

  const Task& task_;
  QuadraticModel& model_;
  /// The curvatures that the Hessian stands for, and the steps taken with it.
  Vector curvatures_;
  int age_ = 0;
  Grade grade_ = Grade::Diagonal;
};

}  // namespace hyperplane::convex
