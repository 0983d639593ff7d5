#include "solvers/convex/gram_factor.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/cholesky.hpp"
#include "linalg/products.hpp"
#include "solvers/convex/task.hpp"

namespace hyperplane::convex {
namespace {

// The share of its length that a column keeps beside the earlier ones.
constexpr double leastIndependent = 16 * epsilon;

Matrix plusDiagonal(Matrix square, const Vector& diagonal) {
  square.diagonal() += diagonal;
  return square;
}

}  // namespace

GramFactor::GramFactor(const Matrix& symmetric) {
  Cholesky cholesky(symmetric);
  if (!cholesky.succeeded()) return;
  upper_ = std::move(cholesky).upper();
  independence_ = 1;
  for (Index j = 0; j < upper_.rows(); ++j) {
    independence_ = std::min(independence_, upper_(j, j) / std::sqrt(symmetric(j, j)));
  }
  if (!upper_.diagonal().allFinite()) independence_ = 0;
}

GramFactor::GramFactor(Matrix symmetric, const Vector& diagonal)
    : GramFactor(plusDiagonal(std::move(symmetric), diagonal)) {}

GramFactor::GramFactor(const RowsView& rows, const Vector& weights, const Vector& diagonal)
    : GramFactor(rows, weights, diagonal, gram(rows, weights)) {}

GramFactor::GramFactor(const RowsView& rows, const Vector& weights, const Vector& diagonal,
                       const Matrix& gram)
    : GramFactor(gram, diagonal) {
  if (!wellConditioned()) orthogonalise(rows, weights, diagonal);
}

// Modified Gram–Schmidt on [√weights · A; √diagonal]. Its R is as accurate as Householder's.
void GramFactor::orthogonalise(const RowsView& rows, const Vector& weights,
                               const Vector& diagonal) {
  const Index m = rows.rows();
  const Index n = rows.cols();
  const Vector roots = weights.cwiseSqrt();
  RowMatrix columns = RowMatrix::Zero(n, m + n);
  Vector lengths(n);
  for (Index j = 0; j < n; ++j) {
    for (Index i = 0; i < m; ++i) columns(j, i) = roots[i] * rows(i, j);
    columns(j, m + j) = std::sqrt(diagonal[j]);
    lengths[j] = columns.row(j).norm();
  }
  upper_.setZero(n, n);
  for (Index j = 0; j < n; ++j) {
    auto rest = columns.bottomLeftCorner(n - j, m + j + 1);
    const double length = rest.row(0).norm();
    if (!(length > leastIndependent * lengths[j])) {
      upper_(j, j) = infinity;
      continue;
    }
    const Vector direction = rest.row(0) / length;
    const Vector overlaps = times(rest, direction);
    upper_.row(j).tail(n - j) = overlaps;
    for (Index k = 1; k < n - j; ++k) rest.row(k) -= overlaps[k] * direction;
  }
}

Vector GramFactor::solve(Vector b) const {
  solveUpperTransposed(upper_, b);
  solveUpper(upper_, b);
  return b;
}

}  // namespace hyperplane::convex
