#pragma once

#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// The best model with w = 0. Its pull tells the least norm penalty that keeps the weights there
/// or, where rows tie at a kink, an upper bound on that.
Solution biasOnly(const Task& task);

/// A kinked loss can have a whole interval of best biases. This takes its middle, as a median does.
Solution withCentralBias(const Task& task, Solution solution);

}  // namespace hyperplane::convex
