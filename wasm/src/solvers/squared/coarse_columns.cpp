#include "solvers/squared/coarse_columns.hpp"

#ifdef __SSE2__
#include <emmintrin.h>
#endif

#include <bit>
#include <cmath>
#include <numeric>

#include "linalg/householder.hpp"

namespace hyperplane {
namespace {

/// The length of a rounded unit vector. By Cauchy–Schwarz no sum of products leaves 32 bits.
constexpr double kUnit = 32000;
constexpr Index kLanes = 8;

void roundInto(std::int16_t* to, const double* from, double factor, Index size) {
  // Adding 1.5 · 2⁵² leaves the nearest integer in the low bits.
  constexpr double kRounder = 0x1.8p52;
  for (Index i = 0; i < size; ++i) {
    to[i] = static_cast<std::int16_t>(std::bit_cast<std::int64_t>(from[i] * factor + kRounder));
  }
}

std::int32_t dot(const std::int16_t* a, const std::int16_t* b, Index size) {
#ifdef __SSE2__
  __m128i sums = _mm_setzero_si128();
  const auto load = [](const std::int16_t* at) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(at));
  };
  for (Index i = 0; i < size; i += kLanes) {
    sums = _mm_add_epi32(sums, _mm_madd_epi16(load(a + i), load(b + i)));
  }
  sums = _mm_add_epi32(sums, _mm_shuffle_epi32(sums, 0b01001110));
  return _mm_cvtsi128_si32(_mm_add_epi32(sums, _mm_shuffle_epi32(sums, 0b10110001)));
#else
  return std::inner_product(a, a + size, b, 0);
#endif
}

}  // namespace

CoarseColumns::CoarseColumns(const Matrix& columns)
    : stride_((columns.rows() + kLanes - 1) / kLanes * kLanes),
      columns_(stride_ * columns.cols()),
      probe_(stride_),
      // Each vector moves by at most e = √rows / 2, so their product by 2 e · kUnit + e².
      slack_(std::sqrt(columns.rows()) * kUnit + static_cast<double>(columns.rows())) {
  for (Index j = 0; j < columns.cols(); ++j) {
    roundInto(columns_.data() + j * stride_, columns.col(j).data(), kUnit, columns.rows());
  }
}

void CoarseColumns::setProbe(const Vector& probe) {
  const double length = std::max(safeNorm(probe), 1e-300);
  roundInto(probe_.data(), probe.data(), kUnit / length, probe.size());
  step_ = length / (kUnit * kUnit);
}

double CoarseColumns::bound(Index column) const {
  const std::int32_t product = dot(columns_.data() + column * stride_, probe_.data(), stride_);
  return (std::abs(static_cast<double>(product)) + slack_) * step_;
}

}  // namespace hyperplane
