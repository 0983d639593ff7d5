#pragma once

#include "types.hpp"

namespace hyperplane {

/// S = RᵀR, with R upper triangular, for a symmetric positive definite S.
class Cholesky {
 public:
  /// Reads the lower triangle of S.
  explicit Cholesky(const Matrix& symmetric);

  /// False if a pivot was not positive. Nothing else may then be called.
  bool succeeded() const { return succeeded_; }
  /// S⁻¹ b
  Vector solve(VectorView b) const;
  /// An estimate of ‖S⁻¹‖₂, which is 1 / the least eigenvalue. It errs on the low side.
  double inverseNorm() const;
  /// R, with zeros below the diagonal.
  const RowMatrix& upper() const { return upper_; }

 private:
  RowMatrix upper_;
  bool succeeded_ = true;
};

/// x ← R⁻¹ x, for an upper triangular R.
void solveUpper(RowsView upper, Eigen::Ref<Vector> x);

/// x ← R⁻ᵀ x, for an upper triangular R.
void solveUpperTransposed(RowsView upper, Eigen::Ref<Vector> x);

}  // namespace hyperplane
