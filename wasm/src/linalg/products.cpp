#include "linalg/products.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "linalg/panels.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

using simd::load;

/// Calls `visit(first, depth)` for each block of a sum of `total` terms.
template <class Visit>
void forEachBlock(Index total, Visit visit) {
  for (Index first = 0; first < total; first += Panels::maxDepth) {
    visit(first, std::min(Panels::maxDepth, total - first));
  }
}

/// The Gram matrix of `rows` rows, which `fill(panels, first, depth)` supplies block by block.
template <class Fill>
Matrix gramOf(Index rows, Index columns, Fill fill) {
  Matrix result = Matrix::Zero(columns, columns);
  Panels panels(rows, columns);
  forEachBlock(rows, [&](Index first, Index depth) {
    fill(panels, first, depth);
    panels.addGram(depth, result.transpose());
  });
  mirrorUpper(result.transpose());
  return result;
}

/// A B, where `fill(panels, first, depth)` supplies the rows of B.
template <class Fill>
RowMatrix productOf(const RowsView& a, Index columns, Fill fill) {
  RowMatrix result = RowMatrix::Zero(a.rows(), columns);
  Panels left(a.cols(), a.rows());
  Panels right(a.cols(), columns);
  forEachBlock(a.cols(), [&](Index first, Index depth) {
    left.setTransposed(a.middleCols(first, depth));
    fill(right, first, depth);
    left.addProduct(right, depth, result);
  });
  return result;
}

/// Row i of A or, given a list, the row that is i-th in it.
struct RowPicker {
  const RowsView& a;
  const Index* list;

  const double* operator()(Index i) const {
    return a.data() + (list ? list[i] : i) * a.outerStride();
  }
  [[nodiscard]] simd::FourRows four(Index i) const {
    return {(*this)(i), (*this)(i + 1), (*this)(i + 2), (*this)(i + 3)};
  }
};

Vector rowProducts(RowPicker row, Index count, const double* x) {
  const Index n = row.a.cols();
  if (n == 0) return Vector::Zero(count);
  Vector result(count);
  Index i = 0;
  for (; i + 4 <= count; i += 4) {
    const auto sums = simd::dotFour(row.four(i), x, n);
    std::memcpy(&result[i], sums.data(), sizeof sums);
  }
  for (; i < count; ++i) result[i] = simd::dot(row(i), x, n);
  return result;
}

void addRows(RowPicker row, const VectorView& x, double factor, double* out) {
  const Index n = row.a.cols();
  if (n == 0) return;
  Index i = 0;
  // Four rows at a time share each load and store of the sum.
  for (; i + 4 <= x.size(); i += 4) {
    const simd::FourRows rows = row.four(i);
    const double f[4]{factor * x[i], factor * x[i + 1], factor * x[i + 2], factor * x[i + 3]};
    const auto combined = [&](auto read, Index j) {
      return (f[0] * read(rows[0] + j) + f[1] * read(rows[1] + j)) +
             (f[2] * read(rows[2] + j) + f[3] * read(rows[3] + j));
    };
    for (Index j = 0; j + 2 <= n; j += 2) simd::store(out + j, load(out + j) + combined(load, j));
    if (n & 1) out[n - 1] += combined(simd::loadOne, n - 1);
  }
  for (; i < x.size(); ++i) simd::addScaled(out, factor * x[i], row(i), n);
}

}  // namespace

Vector times(const RowsView& a, const VectorView& x) {
  return rowProducts({a, nullptr}, a.rows(), x.data());
}

Vector times(const RowsView& a, std::span<const Index> rows, const VectorView& x) {
  return rowProducts({a, rows.data()}, std::ssize(rows), x.data());
}

void addTransposeTimes(const RowsView& a, const VectorView& x, double factor,
                       Eigen::Ref<Vector> y) {
  addRows({a, nullptr}, x, factor, y.data());
}

void addTransposeTimes(const RowsView& a, std::span<const Index> rows, const VectorView& x,
                       double factor, Eigen::Ref<Vector> y) {
  addRows({a, rows.data()}, x, factor, y.data());
}

Vector transposeTimes(const RowsView& a, const VectorView& x) {
  Vector result = Vector::Zero(a.cols());
  addTransposeTimes(a, x, 1, result);
  return result;
}

RowMatrix product(const RowsView& a, const RowsView& b) {
  return productOf(a, b.cols(), [&](Panels& panels, Index first, Index depth) {
    panels.setBlock(b.middleRows(first, depth));
  });
}

RowMatrix productTransposed(const RowsView& a, const RowsView& b) {
  return productOf(a, b.rows(), [&](Panels& panels, Index first, Index depth) {
    panels.setTransposed(b.middleCols(first, depth));
  });
}

Matrix gram(const RowsView& a) {
  return gramOf(a.rows(), a.cols(), [&](Panels& panels, Index first, Index depth) {
    panels.setBlock(a.middleRows(first, depth));
  });
}

Matrix gram(const RowsView& a, const VectorView& weights) {
  return gramOf(a.rows(), a.cols(), [&](Panels& panels, Index first, Index depth) {
    for (Index i = 0; i < depth; ++i) {
      panels.setScaled(i, a.row(first + i).data(), std::sqrt(weights[first + i]), a.cols());
    }
  });
}

Matrix outerGram(const RowsView& a) {
  return gramOf(a.cols(), a.rows(), [&](Panels& panels, Index first, Index depth) {
    panels.setTransposed(a.middleCols(first, depth));
  });
}

}  // namespace hyperplane
