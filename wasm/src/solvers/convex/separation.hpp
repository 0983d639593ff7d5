#pragma once

#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// Whether an unpenalised logistic loss has no minimum: some hyperplane has no row on its wrong
/// side, and not every row on it. `solution` is as near to the infimum as Newton's method went.
bool hasSeparation(const Task& task, const Solution& solution);

}  // namespace hyperplane::convex
