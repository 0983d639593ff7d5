#include "linalg/products.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "linalg/panels.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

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

/// Rows this short are multiplied by loops of a fixed length, wholly in registers.
constexpr Index narrow = 4;

/// Calls `work` with n, from 1 to `narrow`, as a constant.
template <class Work>
void withWidth(Index n, Work work) {
  if (n == 1) work(std::integral_constant<Index, 1>());
  if (n == 2) work(std::integral_constant<Index, 2>());
  if (n == 3) work(std::integral_constant<Index, 3>());
  if (n == 4) work(std::integral_constant<Index, 4>());
}

/// Row i of A or, given a list, the row that is i-th in it.
struct RowPicker {
  RowPicker(const RowsView& a, const Index* list)
      : data(a.data()), stride(a.outerStride()), columns(a.cols()), list(list) {}

  const double* operator()(Index i) const { return data + (list ? list[i] : i) * stride; }
  /// One from each quarter. Memory is fetched ahead far better for four long runs than for short.
  [[nodiscard]] simd::FourRows four(Index i, Index quarter) const {
    return {(*this)(i), (*this)(i + quarter), (*this)(i + 2 * quarter), (*this)(i + 3 * quarter)};
  }

  const double* data;
  Index stride;
  Index columns;
  const Index* list;
};

Vector rowProducts(const RowPicker row, Index count, const double* x) {
  const Index n = row.columns;
  if (n == 0) return Vector::Zero(count);
  Vector result(count);
  double* const out = result.data();
  if (n <= narrow && !row.list) {
    withWidth(n, [&](auto width) {
      double factors[width];
      std::copy_n(x, +width, factors);
      const double* values = row.data;
      for (Index i = 0; i < count; ++i, values += row.stride) {
        double sum = factors[0] * values[0];
        for (Index j = 1; j < width; ++j) sum += factors[j] * values[j];
        out[i] = sum;
      }
    });
    return result;
  }
  const Index q = count / 4;
  for (Index i = 0; i < q; ++i) {
    const auto [first, second] = simd::dotFour(row.four(i, q), x, n);
    out[i] = first[0];
    out[i + q] = first[1];
    out[i + 2 * q] = second[0];
    out[i + 3 * q] = second[1];
  }
  for (Index i = 4 * q; i < count; ++i) out[i] = simd::dot(row(i), x, n);
  return result;
}

void addRows(const RowPicker row, const VectorView& shares, double factor, double* out) {
  const Index n = row.columns;
  const Index count = shares.size();
  const double* const x = shares.data();
  if (n <= narrow && !row.list) {
    withWidth(n, [&](auto width) {
      double sums[width]{};
      const double* values = row.data;
      for (Index i = 0; i < count; ++i, values += row.stride) {
        for (Index j = 0; j < width; ++j) sums[j] += x[i] * values[j];
      }
      for (Index j = 0; j < width; ++j) out[j] += factor * sums[j];
    });
    return;
  }
  const Index q = count / 4;
  for (Index i = 0; i < q; ++i) {
    simd::addFour(out,
                  {factor * x[i], factor * x[i + q], factor * x[i + 2 * q], factor * x[i + 3 * q]},
                  row.four(i, q), n);
  }
  for (Index i = 4 * q; i < count; ++i) simd::addScaled(out, factor * x[i], row(i), n);
}

Matrix narrowGram(const RowsView& a, const VectorView& weights) {
  Matrix result(a.cols(), a.cols());
  withWidth(a.cols(), [&](auto width) {
    double sums[width][width]{};
    const double* values = a.data();
    for (Index i = 0; i < a.rows(); ++i, values += a.outerStride()) {
#pragma GCC unroll 4
      for (Index j = 0; j < width; ++j) {
        for (Index k = 0; k <= j; ++k) sums[j][k] += weights[i] * values[j] * values[k];
      }
    }
#pragma GCC unroll 4
    for (Index j = 0; j < width; ++j) {
      for (Index k = 0; k <= j; ++k) result(j, k) = result(k, j) = sums[j][k];
    }
  });
  return result;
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

Vector symmetricTimes(const Matrix& symmetric, const VectorView& x) {
  using simd::bytesOn, simd::load, simd::Pair;
  const Index n = x.size();
  Vector result(n);
  const double* const in = x.data();
  double* const out = result.data();
  // Four columns at a time. What is above their diagonal block serves as a row and as a column.
  for (Index first = 0; first < n; first += 4) {
    const Index count = std::min<Index>(4, n - first);
    const double* const columns = symmetric.data() + first * n;
    Pair sums[4]{};
    Pair shares[4]{};
    simd::FourRows column;
    for (Index k = 0; k < 4; ++k) {
      column[k] = columns + (k < count ? k * n : 0);
      shares[k] += k < count ? in[first + k] : 0;
    }
    for (std::size_t at = 0; at != first * sizeof(double); at += sizeof(Pair)) {
      Pair total = load(bytesOn(out, at));
      for (Index k = 0; k < 4; ++k) {
        const Pair values = load(bytesOn(column[k], at));
        sums[k] += values * load(bytesOn(in, at));
        total += values * shares[k];
      }
      simd::store(bytesOn(out, at), total);
    }
    const double above[]{simd::sum(sums[0]), simd::sum(sums[1]), simd::sum(sums[2]),
                         simd::sum(sums[3])};
    for (Index k = 0; k < count; ++k) {
      out[first + k] = above[k] + simd::dot(columns + k * n + first, in + first, count);
    }
  }
  return result;
}

Vector transposeTimes(const RowsView& a, const VectorView& x) {
  Vector result = Vector::Zero(a.cols());
  addTransposeTimes(a, x, 1, result);
  return result;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): a writable view is passed by value.
void transposeShifted(const RowsView& a, std::span<const Index> rows, const double* shift,
                      Eigen::Ref<Matrix> out) {
  using simd::Pair;
  const RowPicker row(a, rows.data());
  const Index count = std::ssize(rows);
  const Index n = a.cols();
  const Index stride = out.outerStride();
  Index i = 0;
  for (; i + 4 <= count; i += 4) {
    const auto [p, q, r, s] = row.four(i, 1);
    double* to = out.data() + i;
    for (Index j = 0; j < n; ++j, to += stride) {
      const double middle = shift[j];
      simd::store(to, Pair{p[j], q[j]} - middle);
      simd::store(to + 2, Pair{r[j], s[j]} - middle);
    }
  }
  for (; i < count; ++i) {
    for (Index j = 0; j < n; ++j) out(i, j) = row(i)[j] - shift[j];
  }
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
  if (a.cols() <= narrow) return narrowGram(a, weights);
  const Vector roots = weights.cwiseSqrt();
  return gramOf(a.rows(), a.cols(), [&](Panels& panels, Index first, Index depth) {
    panels.setBlock(a.middleRows(first, depth), roots.data() + first);
  });
}

Matrix outerGram(const RowsView& a, const VectorView& weights) {
  const Vector roots = weights.cwiseSqrt();
  return gramOf(a.cols(), a.rows(), [&](Panels& panels, Index first, Index depth) {
    panels.setTransposed(a.middleCols(first, depth), roots.data() + first);
  });
}

Matrix outerGram(const RowsView& a) {
  return gramOf(a.cols(), a.rows(), [&](Panels& panels, Index first, Index depth) {
    panels.setTransposed(a.middleCols(first, depth));
  });
}

}  // namespace hyperplane
