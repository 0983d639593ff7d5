#pragma once

#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

struct Estimate {
  Vector point;
  /// f − y
  Vector residuals;
};

/// A quick estimate of the minimum of a kinked loss, meant to be close enough that only the `band`
/// rows nearest their kinks can still change sides. It rounds the kinks off, as in Huber's loss,
/// and takes Newton steps while the rounded part narrows. It serves p-norms up to about p = 3.
Estimate smoothedEstimate(const Task& task, Index band);

/// About the distance from its kink of the `count`-th nearest row, from a sample of the rows.
double widthHolding(const Vector& residuals, Index count);

}  // namespace hyperplane::convex
