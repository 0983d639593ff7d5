#pragma once

#include <span>

#include "types.hpp"

// Dense products, compiled once. All take rows: pass a column-major M as M.transpose().
namespace hyperplane {

/// A x
Vector times(const RowsView& a, const VectorView& x);

/// S x for a symmetric S, of which it reads only half.
Vector symmetricTimes(const Matrix& symmetric, const VectorView& x);

/// Aᵀ x
Vector transposeTimes(const RowsView& a, const VectorView& x);

/// y ← y + factor · Aᵀ x
void addTransposeTimes(const RowsView& a, const VectorView& x, double factor, Eigen::Ref<Vector> y);

/// As above, with A cut down to the listed rows.
Vector times(const RowsView& a, std::span<const Index> rows, const VectorView& x);
void addTransposeTimes(const RowsView& a, std::span<const Index> rows, const VectorView& x,
                       double factor, Eigen::Ref<Vector> y);

/// Copies the listed rows of A, less the shift, into a matrix that is stored by columns.
void transposeShifted(const RowsView& a, std::span<const Index> rows, const double* shift,
                      Eigen::Ref<Matrix> out);

/// A B
RowMatrix product(const RowsView& a, const RowsView& b);

/// A Bᵀ
RowMatrix productTransposed(const RowsView& a, const RowsView& b);

/// AᵀA, both triangles.
Matrix gram(const RowsView& a);

/// Aᵀ diag(weights) A, both triangles. No weight may be negative.
Matrix gram(const RowsView& a, const VectorView& weights);

/// A Aᵀ, both triangles.
Matrix outerGram(const RowsView& a);

/// A diag(weights) Aᵀ, both triangles. No weight may be negative.
Matrix outerGram(const RowsView& a, const VectorView& weights);

}  // namespace hyperplane
