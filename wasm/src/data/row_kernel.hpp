#pragma once

#include <optional>

#include "linalg/cholesky.hpp"

namespace hyperplane {

/// The products of rows with each other, which is all that an L2 penalty lets a model see of them.
struct RowKernel {
  /// Centred rows are dependent. A constant column mends that, and the intercept absorbs it.
  RowKernel(const RowsView& rows, bool centred);

  /// Nothing if the products are out of range, or worse conditioned than this.
  [[nodiscard]] std::optional<Cholesky> factor(double worstCondition) const;

  Matrix products;
  /// What the constant column adds to each product.
  double constant = 0;
  /// A bound on their greatest eigenvalue.
  double norm = 0;
};

}  // namespace hyperplane
