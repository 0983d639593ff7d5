#pragma once

#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// The interior-point method on just the part of a task that is in doubt: the rows near their
/// kinks, and the columns that an L1 term may let in. The certificate is for the whole task, and
/// whatever it shows to be missing is added. `previous` is the solution at a nearby λ, or empty.
Solution screenedInteriorPoint(const Task& task, const Solution& previous = {});

}  // namespace hyperplane::convex
