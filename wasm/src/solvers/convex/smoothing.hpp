#pragma once

#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// A quick estimate of the minimum of a kinked loss with no norm term, meant to be close enough
/// that only the `band` rows nearest their kinks can still change sides. It rounds the kinks off,
/// as in Huber's loss, and takes Newton steps while the rounded part narrows.
Vector smoothedEstimate(const Task& task, Index band);

}  // namespace hyperplane::convex
