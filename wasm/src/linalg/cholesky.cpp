#include "linalg/cholesky.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/panels.hpp"
#include "linalg/products.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

constexpr Index blockRows = 32;

/// Turns the leading rows of what is left of S into rows of R. False if a pivot is not positive.
bool factorRows(Eigen::Ref<RowMatrix> rows) {
  double above[blockRows];
  for (Index i = 0; i < rows.rows(); ++i) {
    for (Index k = 0; k < i; ++k) above[k] = rows(k, i);
    auto row = rows.row(i).tail(rows.cols() - i);
    addTransposeTimes(rows.topRightCorner(i, row.size()), Vector::Map(above, i), -1, row);
    if (!(row[0] > 0)) return false;
    row *= 1 / std::sqrt(row[0]);
  }
  return true;
}

}  // namespace

Cholesky::Cholesky(const Matrix& symmetric) : upper_(symmetric.transpose()) {
  const Index n = upper_.rows();
  Panels panels(blockRows, std::max<Index>(n - blockRows, 0));
  for (Index first = 0; first < n && succeeded_; first += blockRows) {
    const Index rest = n - first - blockRows;
    succeeded_ = factorRows(upper_.block(first, first, std::min(blockRows, n - first), n - first));
    if (rest <= 0) break;
    panels.setBlock(upper_.block(first, n - rest, blockRows, rest));
    panels.addGram(blockRows, upper_.bottomRightCorner(rest, rest), -1);
  }
  for (Index i = 1; i < n; ++i) upper_.row(i).head(i).setZero();
}

Vector Cholesky::solve(const VectorView& b) const {
  Vector x = b;
  solveUpperTransposed(upper_, x);
  solveUpper(upper_, x);
  return x;
}

RowMatrix Cholesky::inverseRoot() const {
  const Index n = upper_.rows();
  RowMatrix root = RowMatrix::Zero(n, n);
  for (Index i = 0; i < n; ++i) {
    root(i, i) = 1;
    solveUpperTransposed(upper_.bottomRightCorner(n - i, n - i), root.row(i).tail(n - i));
  }
  return root;
}

// R⁻¹R⁻ᵀ, a block of columns of R⁻¹ at a time, so as to pass over most of its zeros.
Matrix Cholesky::inverse() const {
  const Index n = upper_.rows();
  const RowMatrix root = inverseRoot();
  Matrix result = Matrix::Zero(n, n);
  Panels panels(n, n);
  for (Index first = 0; first < n; first += Panels::maxDepth) {
    const Index depth = std::min(Panels::maxDepth, n - first);
    panels.setTransposed(root.block(0, first, first + depth, depth));
    panels.addGram(depth, result.transpose().topLeftCorner(first + depth, first + depth));
  }
  mirrorUpper(result.transpose());
  return result;
}

double Cholesky::inverseNorm() const {
  const Index n = upper_.rows();
  if (n == 0) return 0;
  // As in LINPACK: solve Rᵀx = ±1 with the signs that make x grow, then iterate inversely.
  Vector x = Vector::Zero(n);
  for (Index i = 0; i < n; ++i) {
    x[i] = (x[i] + std::copysign(1.0, x[i])) / upper_(i, i);
    simd::addScaled(x.data() + i + 1, -x[i], &upper_(i, i) + 1, n - 1 - i);
  }
  solveUpper(upper_, x);
  const double leastPivot = upper_.diagonal().minCoeff();
  return std::max(solve(x).norm() / x.norm(), 1 / (leastPivot * leastPivot));
}

void solveUpper(const RowsView& upper, Eigen::Ref<Vector> x) {
  const Index n = x.size();
  const Index stride = upper.outerStride();
  Index i = n;
  while (i % 4 != 0) {
    --i;
    const double* const row = upper.data() + i * stride + i;
    x[i] = (x[i] - simd::dot(row + 1, x.data() + i + 1, n - 1 - i)) / row[0];
  }
  // Four rows at a time, with the divisions kept out of the chain from one unknown to the next.
  for (i -= 4; i >= 0; i -= 4) {
    const double* const a = upper.data() + i * stride + i;
    const double* const b = a + stride;
    const double* const c = b + stride;
    const double* const d = c + stride;
    double* const y = x.data() + i;
    const auto [upperKnown, lowerKnown] =
        simd::dotFour({a + 4, b + 4, c + 4, d + 4}, y + 4, n - i - 4);
    const double y3 = (y[3] - lowerKnown[1]) * (1 / d[3]);
    const double y2 = (y[2] - lowerKnown[0] - c[3] * y3) * (1 / c[2]);
    const double y1 = (y[1] - upperKnown[1] - b[3] * y3 - b[2] * y2) * (1 / b[1]);
    const double y0 = (y[0] - upperKnown[0] - a[3] * y3 - a[2] * y2 - a[1] * y1) * (1 / a[0]);
    simd::store(y, simd::Pair{y0, y1});
    simd::store(y + 2, simd::Pair{y2, y3});
  }
}

void solveUpperTransposed(const RowsView& upper, Eigen::Ref<Vector> x) {
  const Index n = x.size();
  const Index stride = upper.outerStride();
  // Four unknowns at a time share one pass over the rest.
  for (Index first = 0; first < n; first += 4) {
    const Index last = std::min(first + 4, n);
    for (Index i = first; i < last; ++i) {
      const double* const row = upper.data() + i * stride;
      const double known = x[i] *= 1 / row[i];
      for (Index j = i + 1; j < last; ++j) x[j] -= known * row[j];
    }
    if (last == n) return;
    const double* const row = upper.data() + first * stride + last;
    simd::addFour(&x[last], {-x[first], -x[first + 1], -x[first + 2], -x[first + 3]},
                  {row, row + stride, row + 2 * stride, row + 3 * stride}, n - last);
  }
}

}  // namespace hyperplane
