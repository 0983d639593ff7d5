#pragma once

#include <span>
#include <string_view>

#include "types.hpp"

namespace hyperplane {

/// The regulariser R(w), without its strength λ. It never sees the bias.
struct Penalty {
  /// Each is the place of a definition in penalty.cpp.
  enum class Kind { None, L2, L1, Elastic, Norm };

  /// Every penalty has the form norm · ‖w‖ₚ + square · ‖w‖₂², which is all that solvers see.
  /// Where both terms are present, p is 1.
  struct Terms {
    double norm = 0;
    double p = 1;
    double square = 0;

    [[nodiscard]] double value(const VectorView& w) const;
    /// The same, from ‖w‖ₚ and ‖w‖₂².
    [[nodiscard]] double valueAt(double pNorm, double squaredLength) const;
  };

  Kind kind = Kind::None;
  /// For Elastic: from 0 to 1.
  double l1Ratio = 0.5;
  /// For Norm: from 1 to ∞.
  double p = 2;

  /// The terms of λ · R.
  [[nodiscard]] Terms terms(double lambda = 1) const;
  [[nodiscard]] double value(const VectorView& w) const;
  /// The gradient of R; at a kink, the shortest subgradient.
  [[nodiscard]] Vector gradient(const VectorView& w) const;
  /// The w that minimises ½‖w − v‖₂² + step · R(w). In descent, step is the step size times λ.
  [[nodiscard]] Vector proximal(const VectorView& v, double step) const;
};

/// In the order of the enumeration.
extern const std::span<const std::string_view> penaltyNames;

std::string_view name(Penalty::Kind kind);

}  // namespace hyperplane
