#include "solvers/squared/screen.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>

#include "linalg/householder.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

/// The length of a rounded unit vector. By Cauchy–Schwarz no sum of products leaves 32 bits.
constexpr double unitLength = 32000;
constexpr Index laneCount = 8;
constexpr Index batchSize = 4;
using Batch = std::array<const std::int16_t*, batchSize>;

void roundInto(std::int16_t* to, const double* from, double factor, Index size) {
  // Adding 1.5 · 2⁵² leaves the nearest integer in the low bits.
  constexpr double rounder = 0x1.8p52;
  for (Index i = 0; i < size; ++i) {
    to[i] = static_cast<std::int16_t>(std::bit_cast<std::int64_t>(from[i] * factor + rounder));
  }
}

std::array<std::int32_t, batchSize> dots(const Batch& columns, const std::int16_t* x, Index size) {
  std::array<std::int32_t, batchSize> result{};
#ifdef __SSE2__
  const auto load = [](const std::int16_t* at) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
  };
  __m128i sums[batchSize]{};
  for (Index i = 0; i < size; i += laneCount) {
    for (Index k = 0; k < batchSize; ++k) {
      sums[k] = _mm_add_epi32(sums[k], _mm_madd_epi16(load(columns[k] + i), load(x + i)));
    }
  }
  for (Index k = 0; k < batchSize; ++k) {
    const __m128i halves = _mm_add_epi32(sums[k], _mm_shuffle_epi32(sums[k], 0b01001110));
    result[k] = _mm_cvtsi128_si32(_mm_add_epi32(halves, _mm_shuffle_epi32(halves, 0b10110001)));
  }
#else
  for (Index k = 0; k < batchSize; ++k) result[k] = std::inner_product(x, x + size, columns[k], 0);
#endif
  return result;
}

}  // namespace

Screen::Screen(const Matrix& columns, const Vector& bounds)
    : bounds_(bounds),
      stride_((columns.rows() + laneCount - 1) / laneCount * laneCount),
      columns_(stride_ * columns.cols()),
      rounded_(stride_),
      point_(Vector::Zero(columns.rows())),
      wakes_(bounds),
      listed_(bounds.size() + batchSize) {
  for (Index j = 0; j < columns.cols(); ++j) {
    roundInto(columns_.data() + j * stride_, columns.col(j).data(), unitLength, columns.rows());
  }
}

Index Screen::listAwake(double travelled, std::span<const Index> skipped) {
  const Index n = wakes_.size();
  double* const wakes = wakes_.data();
  Index* const listed = listed_.data();
  for (const Index j : skipped) wakes[j] = std::numeric_limits<double>::quiet_NaN();
  Index count = 0;
  simd::forEachAtMost(wakes, n, travelled, [&](Index j) { listed[count++] = j; });
  for (const Index j : skipped) wakes[j] = 0;
  return count;
}

std::span<const Index> Screen::suspects(const Vector& point, std::span<const Index> skipped) {
  const double length = safeNorm(point);
  if (!(length < 1e300)) {
    return std::span(listed_).first(listAwake(infinity, skipped));
  }
  point_ -= point;
  // Rounded up, so that short steps still count after a long one.
  travelled_ = (travelled_ + safeNorm(point_)) * (1 + 1e-15);
  point_ = point;
  const Index awake = listAwake(travelled_, skipped);

  const double scale = std::max(length, 1e-300) / unitLength;
  roundInto(rounded_.data(), point.data(), 1 / scale, point.size());
  // Rounding moves each vector by at most e = √rows / 2, and their product by 2 e · unitLength +
  // e².
  const double slack = std::sqrt(point.size()) * unitLength + static_cast<double>(point.size());
  const double step = scale / unitLength;
  Index count = 0;
  for (Index first = 0; first < awake; first += batchSize) {
    Batch batch;
    for (Index k = 0; k < batchSize; ++k) batch[k] = columns_.data() + listed_[first + k] * stride_;
    const auto products = dots(batch, rounded_.data(), stride_);
    for (Index k = 0; k < batchSize && first + k < awake; ++k) {
      const Index j = listed_[first + k];
      const double room = bounds_[j] - (std::abs(static_cast<double>(products[k])) + slack) * step;
      wakes_[j] = travelled_ + room;
      if (room <= 0) listed_[count++] = j;
    }
  }
  return std::span(listed_).first(count);
}

}  // namespace hyperplane
