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
  GramFactor(Matrix symmetric, const Vector& diagonal);

  [[nodiscard]] bool wellConditioned() const { return independence_ > 1e-5; }
  /// Rounding errors grow with the inverse square of `independence_`. These leave three digits.
  [[nodiscard]] bool suitsSinglePrecision() const { return independence_ > 2e-2; }
  /// R. The row of a column that depends on earlier ones has ∞ on the diagonal, and zeros.
  [[nodiscard]] const RowMatrix& upper() const { return upper_; }
  /// (RᵀR)⁻¹ b, with 0 for the dependent columns.
  [[nodiscard]] Vector solve(Vector b) const;

 private:
  void orthogonalise(const RowsView& rows, const Vector& weights, const Vector& diagonal);

  RowMatrix upper_;
  /// The least share of its length that a column keeps beside the earlier ones, by Cholesky.
  double independence_ = 0;
};

}  // namespace hyperplane::convex
