#pragma once

#include <array>
#include <cstring>

#include "types.hpp"

// The innermost loops. They run on short, unaligned stretches, where Eigen's set-up would dominate.
namespace hyperplane::simd {

/// One 128-bit register.
using Pair = double __attribute__((vector_size(16)));

inline Pair load(const double* from) {
  Pair pair;
  std::memcpy(&pair, from, sizeof pair);
  return pair;
}

/// For the last entry of a loop that is written once, for `load` and for this.
inline double loadOne(const double* from) {
  return *from;
}

inline void store(double* to, Pair pair) {
  std::memcpy(to, &pair, sizeof pair);
}

inline double sum(Pair pair) {
  return pair[0] + pair[1];
}

/// aᵀb
double dot(const double* a, const double* b, Index size);

using FourRows = std::array<const double*, 4>;

/// The products of x with four rows, which share each load of x.
inline std::array<double, 4> dotFour(const FourRows& rows, const double* x, Index size) {
  Pair sums[4]{};
  for (Index j = 0; j + 2 <= size; j += 2) {
    for (Index k = 0; k < 4; ++k) sums[k] += load(x + j) * load(rows[k] + j);
  }
  std::array<double, 4> result{sum(sums[0]), sum(sums[1]), sum(sums[2]), sum(sums[3])};
  if (size & 1) {
    for (Index k = 0; k < 4; ++k) result[k] += x[size - 1] * rows[k][size - 1];
  }
  return result;
}

/// y ← y + factor · x
void addScaled(double* y, double factor, const double* x, Index size);

/// (x, y) ← (c x + s y, c y − s x)
void rotate(double* x, double* y, Index size, double c, double s);

}  // namespace hyperplane::simd
