#pragma once

#include <span>

#include "types.hpp"

// Summaries of some rows that take one pass and no copy. They describe the rows (1, x − s, y − t)
// for a shift (s, t) near the mean, so that timestamps and the like keep their digits.
namespace hyperplane {

/// Some rows of (X, y).
struct Sample {
  const RowsView& x;
  const VectorView& y;
  std::span<const Index> rows;

  [[nodiscard]] Index size() const { return static_cast<Index>(rows.size()); }
};

/// The median of (x, y) over a few rows. No outlier moves it, and it is exact for a constant
/// column.
Vector roughCentre(const Sample& sample);

/// The sums of products of the entries of (x − s, y − t, 1), both triangles.
Matrix moments(const Sample& sample, const Vector& shift);

/// Whether no square in these moments overflowed, underflowed or was not a number.
bool momentsInRange(const Sample& sample, const Vector& shift, const Matrix& sums);

/// The R of a Householder QR of the rows (1, x − s, y − t).
RowMatrix triangleOf(const Sample& sample, const Vector& shift);

}  // namespace hyperplane
