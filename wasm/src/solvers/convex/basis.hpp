#pragma once

#include <optional>

#include "solvers/convex/ranking.hpp"
#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// Whether the columns are clearly independent on these rows.
bool spansColumns(const RowMatrix& rows, const Indices& indices);

/// Orthogonal directions, one a row, in which weights change the scores: a basis of the row space,
/// such that the data's coordinates in it are of one size and far from dependent. `noise` is the
/// rounding error in one entry of each column; a direction that it explains is left out.
RowMatrix effectiveDirections(RowMatrix rows, const Vector& noise);

}  // namespace hyperplane::convex
