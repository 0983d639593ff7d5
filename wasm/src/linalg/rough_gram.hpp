#pragma once

#include <span>

#include "types.hpp"

namespace hyperplane {

/// Aᵀ diag(weights) A in single precision, in about half the time: for a matrix that only steers
/// steps. Entries are within about 10⁻⁶ of the geometric mean of their two diagonal entries. The
/// result is empty if a column is beyond the range in which that holds. Given `rows`, A is cut down
/// to those.
Matrix roughGram(const RowsView& a, const VectorView& weights, std::span<const Index> rows = {});

}  // namespace hyperplane
