#pragma once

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

inline void store(double* to, Pair pair) {
  std::memcpy(to, &pair, sizeof pair);
}

inline double sum(Pair pair) {
  return pair[0] + pair[1];
}

/// aᵀb
double dot(const double* a, const double* b, Index size);

/// y ← y + factor · x
void addScaled(double* y, double factor, const double* x, Index size);

/// (x, y) ← (c x + s y, c y − s x)
void rotate(double* x, double* y, Index size, double c, double s);

}  // namespace hyperplane::simd
