#include "linalg/panels.hpp"

#include <algorithm>

#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

using simd::load;
using simd::Pair;
using simd::store;

constexpr Index kWidth = Panels::kWidth;
/// This many columns of the right-hand block stay in the L2 cache.
constexpr Index kSweep = 256;

/// out ← out + sign · aᵀb for two panels, with all sixteen sums in registers.
[[gnu::noinline]] void addTile(const double* a, const double* b, Index depth, double sign,
                               double* out, Index stride) {
  Pair sums[kWidth][2]{};
  for (const double* const end = a + depth * kWidth; a != end; a += kWidth, b += kWidth) {
    const Pair left = load(b);
    const Pair right = load(b + 2);
#pragma GCC unroll 4
    for (Index i = 0; i < kWidth; ++i) {
      sums[i][0] += a[i] * left;
      sums[i][1] += a[i] * right;
    }
  }
#pragma GCC unroll 4
  for (const auto& row : sums) {
    store(out, load(out) + sign * row[0]);
    store(out + 2, load(out + 2) + sign * row[1]);
    out += stride;
  }
}

}  // namespace

Panels::Panels(Index rows, Index columns)
    : stride_(std::min(rows, kDepth) * kWidth),
      values_(Vector::Zero((columns + kWidth - 1) / kWidth * stride_)) {}

void Panels::setScaled(Index row, const double* values, double factor, Index count) {
  Index to = row * kWidth;
  for (; count >= kWidth; count -= kWidth, values += kWidth, to += stride_) {
    store(&values_[to], factor * load(values));
    store(&values_[to + 2], factor * load(values + 2));
  }
  for (Index j = 0; j < count; ++j) values_[to + j] = factor * values[j];
}

void Panels::setShifted(Index row, const double* values, const double* shift, Index count) {
  Index to = row * kWidth;
  for (; count >= kWidth; count -= kWidth, values += kWidth, shift += kWidth, to += stride_) {
    store(&values_[to], load(values) - load(shift));
    store(&values_[to + 2], load(values + 2) - load(shift + 2));
  }
  for (Index j = 0; j < count; ++j) values_[to + j] = values[j] - shift[j];
}

void Panels::setBlock(const RowsView& block) {
  for (Index i = 0; i < block.rows(); ++i) setScaled(i, block.row(i).data(), 1, block.cols());
}

void Panels::setTransposed(const RowsView& block) {
  for (Index j = 0; j < block.rows(); ++j) {
    double* const to = &at(0, j);
    const double* const from = block.row(j).data();
    for (Index i = 0; i < block.cols(); ++i) to[i * kWidth] = from[i];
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
  for (Index first = 0; first < out.cols(); first += kSweep) {
    const Index last = std::min(first + kSweep, out.cols());
    for (Index i = 0; i < out.rows(); i += kWidth) {
      const double* const a = values_.data() + i / kWidth * stride_;
      const Index height = std::min(kWidth, out.rows() - i);
      for (Index j = upperOnly ? std::max(first, i) : first; j < last; j += kWidth) {
        const double* const b = other.values_.data() + j / kWidth * other.stride_;
        const Index width = std::min(kWidth, last - j);
        if (height == kWidth && width == kWidth) {
          addTile(a, b, depth, sign, &out(i, j), out.outerStride());
          continue;
        }
        double edge[kWidth * kWidth]{};
        addTile(a, b, depth, sign, edge, kWidth);
        for (Index row = 0; row < height; ++row) {
          simd::addScaled(&out(i + row, j), 1, edge + row * kWidth, width);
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
