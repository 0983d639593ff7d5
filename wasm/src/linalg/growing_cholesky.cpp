#include "linalg/growing_cholesky.hpp"

#include <cmath>

#include "linalg/cholesky.hpp"
#include "linalg/givens.hpp"

namespace hyperplane {

bool GrowingCholesky::restart(const Matrix& symmetric) {
  const Cholesky factor(symmetric);
  size_ = factor.succeeded() ? symmetric.rows() : 0;
  if (size_ > storage_.rows()) storage_.resize(size_, size_);
  if (size_ > 0) storage_.topLeftCorner(size_, size_) = factor.upper();
  return factor.succeeded();
}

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
  removeColumn(storage_, size_--, place, [](Index, double, double) {});
}

Vector GrowingCholesky::solve(Vector b) const {
  solveUpperTransposed(upper(), b);
  solveUpper(upper(), b);
  return b;
}

}  // namespace hyperplane
