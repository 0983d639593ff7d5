#pragma once

#include <vector>

#include "types.hpp"

// Choosing and moving subsets of rows and columns.
namespace hyperplane::convex {

using Indices = std::vector<Index>;

/// The value at a rank counted from 0, or the greatest if there are too few.
double smallest(Vector values, Index rank);

/// The indices of the values that are at most `limit`.
Indices atMost(const Vector& values, double limit);

/// At most `count` of the indices, evenly spread.
Indices thinned(const Indices& indices, Index count);

/// The same, of the indices below `total`.
Indices thinned(Index total, Index count);

Indices allIndices(Index count);

Vector gather(const Vector& values, const Indices& indices);
RowMatrix gatherRows(const RowMatrix& rows, const Indices& indices);

/// whole[indices[k]] = part[k]
void scatter(const Vector& part, const Indices& indices, Vector& whole);

}  // namespace hyperplane::convex
