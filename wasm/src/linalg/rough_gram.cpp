#include "linalg/rough_gram.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <vector>

#include "linalg/panels.hpp"
#include "linalg/simd.hpp"
#include "linalg/tile.hpp"

namespace hyperplane {
namespace {

constexpr Index width = tile::width<float>;
constexpr Index panelSize = Panels::maxDepth * width;

/// Spreads factor · values over panels of floats.
void packRow(float* to, const double* values, double factor, Index count) {
  using Floats = float __attribute__((vector_size(16)));
  const auto packFour = [&](float* place, const double* from) {
    const Floats floats =
        __builtin_convertvector(__builtin_shufflevector(factor * simd::load(from),
                                                        factor * simd::load(from + 2), 0, 1, 2, 3),
                                Floats);
    std::memcpy(place, &floats, sizeof floats);
  };
  for (; count >= width; count -= width, values += width, to += panelSize) {
    packFour(to, values);
    packFour(to + 4, values + 4);
  }
  for (Index j = 0; j < count; ++j) to[j] = static_cast<float>(factor * values[j]);
}

}  // namespace

Matrix roughGram(const RowsView& a, const VectorView& weights, std::span<const Index> rows) {
  const Index n = a.cols();
  const Index padded = (n + width - 1) / width * width;
  const double largest = weights.maxCoeff();
  const tile::Kernel<float> addTile = tile::kernelFor<float>(n, n);
  std::vector<float> storage(padded * Panels::maxDepth + simd::lineBytes);
  float* const panels = simd::nextLine(storage.data());
  std::vector<float> sums(padded * padded);
  for (Index first = 0; first < weights.size(); first += Panels::maxDepth) {
    const Index depth = std::min(Panels::maxDepth, weights.size() - first);
    for (Index i = 0; i < depth; ++i) {
      // The floor keeps products clear of the slow subnormal numbers.
      const double root = std::sqrt(std::max(weights[first + i] * (1 / largest), 1e-24));
      packRow(&panels[i * width], a.row(rows.empty() ? first + i : rows[first + i]).data(), root,
              n);
    }
    for (Index i = 0; i < n; i += tile::height) {
      const float* const left = &panels[i / width * panelSize + i % width];
      for (Index j = i - i % width; j < n; j += width) {
        addTile(left, &panels[j / width * panelSize], depth, 1, &sums[i * padded + j], padded);
      }
    }
  }

  Matrix result(n, n);
  for (Index i = 0; i < n; ++i) {
    const float* const row = &sums[i * padded];
    if (!(row[i] > 1e-12F && row[i] < 1e30F)) return {};
    for (Index j = i; j < n; ++j) result(j, i) = largest * row[j];
  }
  mirrorUpper(result.transpose());
  return result;
}

}  // namespace hyperplane
