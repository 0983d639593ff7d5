#pragma once

#include <span>

#include "types.hpp"

// Dense products, compiled once. All take rows: pass a column-major M as M.transpose().
namespace hyperplane {

/// A x
Vector times(RowsView a, VectorView x);

/// Aᵀ x
Vector transposeTimes(RowsView a, VectorView x);

/// y ← y + factor · Aᵀ x
void addTransposeTimes(RowsView a, VectorView x, double factor, Eigen::Ref<Vector> y);

/// As above, with A cut down to the listed rows.
Vector times(RowsView a, std::span<const Index> rows, VectorView x);
void addTransposeTimes(RowsView a, std::span<const Index> rows, VectorView x, double factor,
                       Eigen::Ref<Vector> y);

/// A B
RowMatrix product(RowsView a, RowsView b);

/// A Bᵀ
RowMatrix productTransposed(RowsView a, RowsView b);

/// AᵀA, both triangles.
Matrix gram(RowsView a);

/// Aᵀ diag(weights) A, both triangles. No weight may be negative.
Matrix gram(RowsView a, VectorView weights);

/// A Aᵀ, both triangles.
Matrix outerGram(RowsView a);

}  // namespace hyperplane
