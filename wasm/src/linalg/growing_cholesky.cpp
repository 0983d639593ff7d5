#include "linalg/growing_cholesky.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/cholesky.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {

bool GrowingCholesky::append(Vector column, double diagonal) {
  solveUpperTransposed(upper(), column);
  const double pivot = diagonal - column.squaredNorm();
  if (!(pivot > 0)) return false;
  if (size_ == storage_.rows()) storage_.conservativeResize(2 * size_ + 30, 2 * size_ + 30);
  storage_.col(size_).head(size_) = column;
  storage_(size_, size_) = std::sqrt(pivot);
  ++size_;
  return true;
}

void GrowingCholesky::remove(Index place) {
  for (Index i = 0; i < size_; ++i) {
    double* const row = storage_.row(i).data();
    const Index from = std::max(i, place + 1);
    std::copy(row + from, row + size_, row + from - 1);
  }
  --size_;
  // Givens rotations clear the entries that have moved below the diagonal.
  for (Index i = place; i < size_; ++i) {
    const double length = std::hypot(storage_(i, i), storage_(i + 1, i));
    const double c = storage_(i, i) / length;
    const double s = storage_(i + 1, i) / length;
    simd::rotate(&storage_(i, i), &storage_(i + 1, i), size_ - i, c, s);
  }
}

Vector GrowingCholesky::solve(Vector b) const {
  solveUpperTransposed(upper(), b);
  solveUpper(upper(), b);
  return b;
}

}  // namespace hyperplane
