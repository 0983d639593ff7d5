#pragma once

#include <memory>
#include <vector>

#include "solvers/convex/hessian_upkeep.hpp"
#include "solvers/convex/quadratic_model.hpp"
#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// Newton's method for a smooth loss, proximal if the penalty has a norm term. Along a path it
/// keeps its Hessian for as long as that serves, and starts where the last solutions point.
class Newton {
 public:
  /// The task must outlive the solver. Only the strength of its penalty may change.
  explicit Newton(const Task& task);

  [[nodiscard]] static bool serves(const Task& task);

  /// The minimum for the task's present penalty, or the best that it reached.
  Solution solve();

  /// The working set is so much wider than the data are tall that another method is faster.
  [[nodiscard]] bool isOutgrown() const;

 private:
  struct Place {
    Vector point;
    Vector scores;
    Expansion loss{};
    double objective = 0;
    /// −Aᵀ slopes, if it was found on the way.
    Vector pull{};
  };

  struct Visit {
    double logLambda;
    Vector point;
    Vector scores;
  };

  [[nodiscard]] Place placeAt(Vector point, Vector scores) const;
  [[nodiscard]] Place start(double logLambda) const;
  /// These fill in the step's scores if it has none.
  Place sweep(const Place& from, QuadraticModel::Step& step) const;
  Place advance(const Place& from, QuadraticModel::Step& step) const;
  /// A few steps towards the minimum, without a certificate.
  Place approach(Place at);
  [[nodiscard]] Place firstPlace() const;
  Solution descend(Place at);

  const Task& task_;
  std::unique_ptr<QuadraticModel> model_;
  HessianUpkeep upkeep_;
  /// The latest solutions, oldest first.
  std::vector<Visit> visits_;
  int solved_ = 0;
  double lastLoss_ = 0;
  Vector lastPull_;
};

}  // namespace hyperplane::convex
