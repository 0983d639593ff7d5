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
  for (Index first = 0; first < total; first += Panels::kDepth) {
    visit(first, std::min(Panels::kDepth, total - first));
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

}  // namespace

Vector times(RowsView a, VectorView x) {
  const Index n = a.cols();
  const Index stride = a.outerStride();
  if (n == 0) return Vector::Zero(a.rows());
  Vector result(a.rows());
  Index i = 0;
  for (; i + 4 <= a.rows(); i += 4) {
    const auto sums = simd::dotFour(a.data() + i * stride, stride, x.data(), n);
    std::memcpy(&result[i], sums.data(), sizeof sums);
  }
  for (; i < a.rows(); ++i) result[i] = simd::dot(a.data() + i * stride, x.data(), n);
  return result;
}

void addTransposeTimes(RowsView a, VectorView x, double factor, Eigen::Ref<Vector> y) {
  const Index n = a.cols();
  const Index stride = a.outerStride();
  if (n == 0) return;
  double* const out = y.data();
  Index i = 0;
  // Four rows at a time share each load and store of y.
  for (; i + 4 <= a.rows(); i += 4) {
    const double* const row = a.data() + i * stride;
    const double f[4]{factor * x[i], factor * x[i + 1], factor * x[i + 2], factor * x[i + 3]};
    const auto combined = [&](auto read, const double* at) {
      return (f[0] * read(at) + f[1] * read(at + stride)) +
             (f[2] * read(at + 2 * stride) + f[3] * read(at + 3 * stride));
    };
    for (Index j = 0; j + 2 <= n; j += 2) {
      simd::store(out + j, load(out + j) + combined(load, row + j));
    }
    if (n & 1) out[n - 1] += combined(simd::loadOne, row + n - 1);
  }
  for (; i < a.rows(); ++i) simd::addScaled(out, factor * x[i], a.data() + i * stride, n);
}

Vector transposeTimes(RowsView a, VectorView x) {
  Vector result = Vector::Zero(a.cols());
  addTransposeTimes(a, x, 1, result);
  return result;
}

RowMatrix product(RowsView a, RowsView b) {
  return productOf(a, b.cols(), [&](Panels& panels, Index first, Index depth) {
    panels.setBlock(b.middleRows(first, depth));
  });
}

RowMatrix productTransposed(RowsView a, RowsView b) {
  return productOf(a, b.rows(), [&](Panels& panels, Index first, Index depth) {
    panels.setTransposed(b.middleCols(first, depth));
  });
}

Matrix gram(RowsView a) {
  return gramOf(a.rows(), a.cols(), [&](Panels& panels, Index first, Index depth) {
    panels.setBlock(a.middleRows(first, depth));
  });
}

Matrix gram(RowsView a, VectorView weights) {
  return gramOf(a.rows(), a.cols(), [&](Panels& panels, Index first, Index depth) {
    for (Index i = 0; i < depth; ++i) {
      panels.setScaled(i, a.row(first + i).data(), std::sqrt(weights[first + i]), a.cols());
    }
  });
}

Matrix outerGram(RowsView a) {
  return gramOf(a.cols(), a.rows(), [&](Panels& panels, Index first, Index depth) {
    panels.setTransposed(a.middleCols(first, depth));
  });
}

}  // namespace hyperplane
