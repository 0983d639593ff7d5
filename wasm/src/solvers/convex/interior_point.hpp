#pragma once

#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// A place to start near the answer. The default starts afresh.
struct WarmStart {
  Vector point{};
  /// The pull there, if it is known.
  Vector pull{};
  /// About how far the start's objective is above the minimum.
  double gap = 0;
};

WarmStart startNear(const Solution& near);

/// Mehrotra's primal-dual interior-point method, for any loss with any penalty. Near the end it
/// guesses which rows lie on their kinks and which weights are 0, and solves for that exactly.
Solution interiorPoint(const Task& task, const WarmStart& start = {});

}  // namespace hyperplane::convex
