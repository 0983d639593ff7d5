#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "objective/landscape.hpp"

namespace hyperplane {

/// With step size η, loss L and penalty R:
///   Plain       w ← w − η (∇L + λ∇R), with subgradients at kinks
///   Stochastic  the same, with ∇L estimated from one row; each pass takes the rows in a new order
///   Proximal    w ← prox(w − η∇L), which solves the penalty's part of the step exactly
enum class DescentRule { Plain, Stochastic, Proximal };

/// In the order of the enumeration.
inline constexpr std::array<std::string_view, 3> descentRuleNames{"plain", "stochastic",
                                                                  "proximal"};

struct DescentOptions {
  DescentRule rule = DescentRule::Plain;
  double stepSize = 0.01;
  /// Step t, from 0, has size stepSize / (1 + decay · t).
  double decay = 0;
  Index steps = 100;
  std::uint64_t seed = 0;
};

struct Descent {
  /// The start, and then a row for each step. A run that blows up ends early, still finite.
  RowMatrix points;
  Vector objectives;
  bool diverged = false;
};

/// Gradient descent as a thing to watch: it takes the steps asked for, however good or bad.
Descent descend(const Landscape& landscape, const Vector& start, const DescentOptions& options);

}  // namespace hyperplane
