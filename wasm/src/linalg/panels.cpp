#include "linalg/panels.hpp"

#include <algorithm>

#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

using simd::load;
using simd::Pair;
using simd::store;

constexpr Index panelWidth = Panels::panelWidth;
/// This many columns of the right-hand block stay in the L2 cache.
constexpr Index sweepColumns = 256;

/// out ← out + sign · aᵀb for one panel and the first pairs of columns of another, with all sums in
/// registers. V8 spills them if the tile is any larger, or if the loop is unrolled.
template <Index PairCount>
[[gnu::noinline]] void addTile(const double* a, const double* b, Index depth, double sign,
                               double* out, Index stride) {
  Pair sums[panelWidth][PairCount]{};
  for (const double* const end = a + depth * panelWidth; a != end;
       a += panelWidth, b += panelWidth) {
#pragma GCC unroll 4
    for (Index i = 0; i < panelWidth; ++i) {
      for (Index j = 0; j < PairCount; ++j) sums[i][j] += a[i] * load(b + 2 * j);
    }
  }
#pragma GCC unroll 4
  for (Index i = 0; i < panelWidth; ++i, out += stride) {
    for (Index j = 0; j < PairCount; ++j) store(out + 2 * j, load(out + 2 * j) + sign * sums[i][j]);
  }
}

/// The same for a tile at the edge of `out`.
void addPartTile(const double* a, const double* b, Index depth, double sign, double* out,
                 Index stride, Index height, Index width) {
  double tile[panelWidth * panelWidth]{};
  (width > 2 ? addTile<2> : addTile<1>)(a, b, depth, sign, tile, panelWidth);
  for (Index i = 0; i < height; ++i) {
    for (Index j = 0; j < width; ++j) out[i * stride + j] += tile[i * panelWidth + j];
  }
}

/// Spreads a row over the panels. `entry(read, j)` gives its entries from j on, one or a pair.
template <class Entry>
void scatter(double* row, Index stride, Index count, Entry entry) {
  Index j = 0;
  Index to = 0;
  for (; j + panelWidth <= count; j += panelWidth, to += stride) {
    store(row + to, entry(load, j));
    store(row + to + 2, entry(load, j + 2));
  }
  for (; j < count; ++j) row[to++] = entry(simd::loadOne, j);
}

}  // namespace

Panels::Panels(Index rows, Index columns)
    : stride_(std::min(rows, maxDepth) * panelWidth),
      values_(Vector::Zero((columns / panelWidth + 1) * stride_)) {}

void Panels::setScaled(Index row, const double* values, double factor, Index count) {
  scatter(values_.data() + row * panelWidth, stride_, count,
          [=](auto read, Index j) { return factor * read(values + j); });
}

void Panels::setShifted(Index row, const double* values, const double* shift, Index count) {
  scatter(values_.data() + row * panelWidth, stride_, count,
          [=](auto read, Index j) { return read(values + j) - read(shift + j); });
}

void Panels::setBlock(const RowsView& block) {
  for (Index i = 0; i < block.rows(); ++i) setScaled(i, block.row(i).data(), 1, block.cols());
}

void Panels::setTransposed(const RowsView& block) {
  for (Index j = 0; j < block.rows(); ++j) {
    double* const to = &at(0, j);
    const double* const from = block.row(j).data();
    for (Index i = 0; i < block.cols(); ++i) to[i * panelWidth] = from[i];
  }
}

void Panels::addProduct(const Panels& other, Index depth, Eigen::Ref<RowMatrix> out) const {
  addTiles(other, depth, out, 1, false);
}

void Panels::addGram(Index depth, Eigen::Ref<RowMatrix> out, double sign) const {
  addTiles(*this, depth, out, sign, true);
}

void Panels::addTiles(const Panels& other, Index depth, Eigen::Ref<RowMatrix>& out, double sign,
                      bool upperOnly) const {
  for (Index first = 0; first < out.cols(); first += sweepColumns) {
    const Index last = std::min(first + sweepColumns, out.cols());
    for (Index i = 0; i < out.rows(); i += panelWidth) {
      const double* const a = values_.data() + i / panelWidth * stride_;
      const Index height = std::min(panelWidth, out.rows() - i);
      for (Index j = upperOnly ? std::max(first, i) : first; j < last; j += panelWidth) {
        const double* const b = other.values_.data() + j / panelWidth * other.stride_;
        const Index width = std::min(panelWidth, last - j);
        if (height == panelWidth && width == panelWidth) {
          addTile<2>(a, b, depth, sign, &out(i, j), out.outerStride());
        } else {
          addPartTile(a, b, depth, sign, &out(i, j), out.outerStride(), height, width);
        }
      }
    }
  }
}

void mirrorUpper(Eigen::Ref<RowMatrix> square) {
  for (Index i = 1; i < square.rows(); ++i) {
    for (Index j = 0; j < i; ++j) square(i, j) = square(j, i);
  }
}

}  // namespace hyperplane
