#include "solvers/prototype.hpp"

#include <array>

namespace hyperplane {
namespace {

/// The class means less the first row. A large offset then costs no digits, and a constant column
/// gives exact zeros.
RowMatrix meanOffsets(const RowsView& rows, const VectorView& signs) {
  RowMatrix sums = RowMatrix::Zero(2, rows.cols());
  std::array<double, 2> counts{};
  for (Index i = 0; i < rows.rows(); ++i) {
    const int side = signs[i] > 0 ? 1 : 0;
    sums.row(side) += rows.row(i) - rows.row(0);
    ++counts[side];
  }
  for (const int side : {0, 1}) sums.row(side) /= counts[side];
  return sums;
}

}  // namespace

RowMatrix classMeans(const RowsView& rows, const VectorView& signs) {
  return meanOffsets(rows, signs).rowwise() + rows.row(0);
}

Hyperplane prototype(const RowsView& rows, const VectorView& signs, bool intercept) {
  const RowMatrix offsets = meanOffsets(rows, signs);
  const Vector weights = offsets.row(1) - offsets.row(0);
  const Vector midpoint = rows.row(0) + (offsets.row(0) + offsets.row(1)) / 2;
  return {weights, intercept ? -weights.dot(midpoint) : 0};
}

}  // namespace hyperplane
