#pragma once

#include <utility>

#include "types.hpp"

namespace hyperplane {

/// S = RᵀR, with R upper triangular, for a symmetric positive definite S.
class Cholesky {
 public:
  /// Reads the lower triangle of S.
  explicit Cholesky(const Matrix& symmetric);

  /// False if a pivot was not positive. Nothing else may then be called.
  [[nodiscard]] bool succeeded() const { return succeeded_; }
  /// S⁻¹ b
  [[nodiscard]] Vector solve(const VectorView& b) const;
  /// R⁻¹
  [[nodiscard]] RowMatrix inverseRoot() const;
  /// S⁻¹
  [[nodiscard]] Matrix inverse() const;
  /// An estimate of ‖S⁻¹‖₂, which is 1 / the least eigenvalue. It errs on the low side.
  [[nodiscard]] double inverseNorm() const;
  /// R, with zeros below the diagonal.
  [[nodiscard]] const RowMatrix& upper() const& { return upper_; }
  [[nodiscard]] RowMatrix upper() && { return std::move(upper_); }

 private:
  RowMatrix upper_;
  bool succeeded_ = true;
};

/// x ← R⁻¹ x, for an upper triangular R.
void solveUpper(const RowsView& upper, Eigen::Ref<Vector> x);

/// x ← R⁻ᵀ x, for an upper triangular R.
void solveUpperTransposed(const RowsView& upper, Eigen::Ref<Vector> x);

}  // namespace hyperplane
