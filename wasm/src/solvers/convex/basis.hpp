#pragma once

#include <optional>

#include "solvers/convex/subsets.hpp"
#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// Whether the columns are clearly independent on these rows.
bool spansColumns(const RowMatrix& rows, const Indices& indices);

/// The directions, one a row, in which weights change the scores: those of the shortest weights
/// that give orthogonal scores with a mean square of 1. Each column has that mean square, or is 0,
/// and a relative rounding error of `noise`.
RowMatrix effectiveDirections(const RowsView& rows, const Vector& noise);

}  // namespace hyperplane::convex
