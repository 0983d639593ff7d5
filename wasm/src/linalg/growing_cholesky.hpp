#pragma once

#include "types.hpp"

namespace hyperplane {

/// S = RᵀR for a positive definite S that gains and loses a row and column at a time, each in time
/// quadratic in its size.
class GrowingCholesky {
 public:
  /// Starts again from a whole matrix. Returns false, and is left empty, if a pivot is not
  /// positive.
  bool restart(const Matrix& symmetric);
  /// Borders S. Returns false, and changes nothing, if S would not stay positive definite.
  bool append(Vector column, double diagonal);
  void remove(Index place);
  /// S⁻¹ b
  [[nodiscard]] Vector solve(Vector b) const;

 private:
  [[nodiscard]] RowsView upper() const { return storage_.topLeftCorner(size_, size_); }

  RowMatrix storage_;
  Index size_ = 0;
};

}  // namespace hyperplane
