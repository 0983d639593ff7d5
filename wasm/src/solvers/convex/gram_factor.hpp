#pragma once

#include "types.hpp"

namespace hyperplane::convex {

/// RᵀR = Aᵀ diag(weights) A + diag(diagonal). R comes from Cholesky where that is accurate, and
/// else from orthogonalising the columns, which does not square their condition number.
class GramFactor {
 public:
  GramFactor() = default;
  GramFactor(const RowsView& rows, const Vector& weights, const Vector& diagonal);
  /// The same, given Aᵀ diag(weights) A.
  GramFactor(const RowsView& rows, const Vector& weights, const Vector& diagonal,
             const Matrix& gram);

  /// The Cholesky factor of a matrix that is already formed, good only if `wellConditioned`.
  explicit GramFactor(const Matrix& symmetric);

  [[nodiscard]] bool wellConditioned() const { return wellConditioned_; }
  /// R. The row of a column that depends on earlier ones has ∞ on the diagonal, and zeros.
  [[nodiscard]] const RowMatrix& upper() const { return upper_; }
  /// (RᵀR)⁻¹ b, with 0 for the dependent columns.
  [[nodiscard]] Vector solve(Vector b) const;

 private:
  void orthogonalise(const RowsView& rows, const Vector& weights, const Vector& diagonal);

  RowMatrix upper_;
  bool wellConditioned_ = false;
};

}  // namespace hyperplane::convex
