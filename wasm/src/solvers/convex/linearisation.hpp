#pragma once

#include <vector>

#include "solvers/convex/kinks.hpp"
#include "solvers/convex/newton_system.hpp"
#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// The variables of the interior-point method, or a change in them. There is a kink for each row,
/// and then one for each weight if the penalty has a norm.
struct Iterate {
  Vector point;
  /// u for the rows; then v, the slope of the norm term in each weight.
  Vector slopes;
  Kinks kinks;

  void add(const Iterate& change, double length);
};

/// A spring on every coordinate, for a column of mean square 1. It resists each step and, if it is
/// `taut`, pulls towards 0 as well.
struct Tether {
  double stiffness = 0;
  bool taut = false;
};

/// The conditions for a minimum, linearised at an iterate and factored:
///
///     balance      Aᵀu + v + 2 · square · w = 0
///     each row     f − ℓ*′(u) = above − below
///     each weight  w = above − below, with |v| ≤ reach and |w| ≤ size
///     the norm     (reach / λ)^(1/p) = (size / t)^(1/q), where Σ reach · size = λ t
///
/// The last is equality in Hölder's inequality, and makes t = ‖size‖ₚ and λ = ‖reach‖_q. With p = 1
/// it fixes each reach at λ. A penalty gives λ and leaves t open; a radius gives t and leaves λ.
class Linearisation {
 public:
  Linearisation(const Task& task, const Iterate& at, NewtonSystem& system, Tether tether = {});

  /// Newton's step, in which d above = shift − (above / headroom) · d headroom, and likewise below.
  /// A `careful` step is refined.
  [[nodiscard]] Iterate step(std::vector<Sides> shifts, bool careful);

 private:
  /// A weight's kink, once its reach is eliminated.
  struct Link {
    /// dv / dw
    double stiffness = 0;
    /// How headroom and legroom follow dv.
    double headroom = 0;
    double legroom = 0;
    /// How the reach follows a demand on the size.
    double perSize = 0;
  };

  /// What a step is to remove. The step is linear in it.
  struct Demand {
    Vector force;
    Vector residuals;
    std::vector<Sides> shifts;
    /// For each weight, the error in the logarithm of the norm's condition.
    Vector misses;
  };

  Vector lineariseRows();
  Vector lineariseWeights();
  [[nodiscard]] Iterate solve(const Demand& demand, bool careful) const;
  /// The relative change in Σ reach · size.
  [[nodiscard]] double growth(const Iterate& change) const;

  const Task& task_;
  const Iterate& at_;
  const NewtonSystem& system_;
  Index rows_;
  Index weights_;
  std::vector<Sides> rates_;
  std::vector<Link> links_;
  Demand errors_;

  /// Σ reach · size
  double holder_ = 0;
  /// How the growth of the open one of λ and t enters each miss, and the step for a miss of 1.
  double coupling_ = 0;
  Iterate coupled_;
};

}  // namespace hyperplane::convex
