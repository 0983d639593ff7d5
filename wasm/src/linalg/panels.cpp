#include "linalg/panels.hpp"

#include <algorithm>
#include <utility>

#include "linalg/simd.hpp"
#include "linalg/tile.hpp"

namespace hyperplane {
namespace {

using simd::load;
using simd::Pair;
using simd::store;

constexpr Index panelWidth = Panels::panelWidth;
/// This many columns of the right-hand block stay in the L2 cache.
constexpr Index sweepColumns = 256;

/// For a tile at the edge of `out`.
void addPartTile(const double* a, const double* b, Index depth, double sign, double* out,
                 Index stride, Index height, Index width) {
  double sums[panelWidth * panelWidth]{};
  (width > 2 ? tile::add<double, 2> : tile::add<double, 1>)(a, b, depth, sign, sums, panelWidth);
  for (Index i = 0; i < height; ++i) {
    for (Index j = 0; j < width; ++j) out[i * stride + j] += sums[i * panelWidth + j];
  }
}

/// Spreads rows over the panels. `rowAt(i)` gives a function of (read, j), for that row's entries
/// from j on: one or a pair. Rows a quarter apart make four long runs, which memory fetches ahead.
template <class RowAt>
void scatter(double* panels, Index stride, Index depth, Index count, RowAt rowAt) {
  if (count == 0) return;
  const auto source = [&](Index i) { return std::pair(i * panelWidth, rowAt(i)); };
  const auto put = [&](const auto... row) {
    const auto putAll = [&](auto read, auto write, double* to, Index j) {
      (write(to + row.first, row.second(read, j)), ...);
    };
    double* to = panels;
    Index j = 0;
    for (; j + panelWidth <= count; j += panelWidth, to += stride) {
      putAll(load, store, to, j);
      putAll(load, store, to + 2, j + 2);
    }
    if (count & 2) putAll(load, store, to, j);
    if (count & 1) putAll(simd::loadOne, simd::storeOne, to + (count & 2), count - 1);
  };
  const Index q = depth / 4;
  for (Index i = 0; i < q; ++i) put(source(i), source(i + q), source(i + 2 * q), source(i + 3 * q));
  for (Index i = 4 * q; i < depth; ++i) put(source(i));
}

}  // namespace

Panels::Panels(Index rows, Index columns)
    : stride_(std::min(rows, maxDepth) * panelWidth),
      storage_((columns + panelWidth - 1) / panelWidth * stride_ +
               simd::lineBytes / sizeof(double)),
      values_(simd::nextLine(storage_.data())) {
  if (columns % panelWidth != 0) std::fill_n(column(columns - columns % panelWidth), stride_, 0.0);
}

void Panels::setBlock(const RowsView& block, const double* factors) {
  scatter(values_, stride_, block.rows(), block.cols(),
          [=, data = block.data(), stride = block.outerStride()](Index i) {
            return [row = data + i * stride, factor = factors ? factors[i] : 1](
                       auto read, Index j) { return factor * read(row + j); };
          });
}

void Panels::setShifted(const RowsView& a, std::span<const Index> rows, const double* shift) {
  scatter(values_, stride_, std::ssize(rows), a.cols(),
          [=, data = a.data(), stride = a.outerStride()](Index i) {
            return [=, row = data + rows[i] * stride](auto read, Index j) {
              return read(row + j) - read(shift + j);
            };
          });
}

void Panels::setTransposed(const RowsView& block, const double* factors) {
  const Index depth = block.cols();
  const Index stride = block.outerStride();
  const auto factor = [=](Index i) { return factors ? factors[i] : 1; };
  Index j = 0;
  for (; j + panelWidth <= block.rows(); j += panelWidth) {
    double* to = column(j);
    const double* from = block.data() + j * stride;
    for (Index i = 0; i < depth; ++i, ++from, to += panelWidth) {
      const double scale = factor(i);
      store(to, scale * Pair{from[0], from[stride]});
      store(to + 2, scale * Pair{from[2 * stride], from[3 * stride]});
    }
  }
  for (; j < block.rows(); ++j) {
    double* const to = column(j);
    const double* const from = block.data() + j * stride;
    for (Index i = 0; i < depth; ++i) to[i * panelWidth] = factor(i) * from[i];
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
  const tile::Kernel<double> addTile = tile::kernelFor<double>(out.rows(), out.cols());
  for (Index first = 0; first < out.cols(); first += sweepColumns) {
    const Index last = std::min(first + sweepColumns, out.cols());
    for (Index i = 0; i < out.rows(); i += panelWidth) {
      const double* const a = values_ + i / panelWidth * stride_;
      const Index height = std::min(panelWidth, out.rows() - i);
      for (Index j = upperOnly ? std::max(first, i) : first; j < last; j += panelWidth) {
        const double* const b = other.values_ + j / panelWidth * other.stride_;
        const Index width = std::min(panelWidth, last - j);
        if (height == panelWidth && width == panelWidth) {
          addTile(a, b, depth, sign, &out(i, j), out.outerStride());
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
