#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <type_traits>

#include "types.hpp"

// The innermost loops. They run on short, unaligned stretches, where Eigen's set-up would dominate.
namespace hyperplane::simd {

/// One 128-bit register.
using Pair = double __attribute__((vector_size(16)));
/// The same register as two integers. A comparison of pairs gives −1 or 0 in each.
using PairBits = std::int64_t __attribute__((vector_size(16)));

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

inline void storeOne(double* to, double value) {
  *to = value;
}

inline double sum(Pair pair) {
  return pair[0] + pair[1];
}

inline double abs(double value) {
  return std::abs(value);
}

inline Pair abs(Pair pair) {
  return std::bit_cast<Pair>(std::bit_cast<PairBits>(pair) & INT64_MAX);
}

inline Pair max(Pair a, Pair b) {
  return a < b ? b : a;
}

inline Pair min(Pair a, Pair b) {
  return b < a ? b : a;
}

/// Calls `visit(read)` for each pair of entries, where `read(values)` gives that pair of any array
/// of this size. An odd entry at the end is paired with 0.
template <class Visit>
void forPairs(Index size, Visit visit) {
  for (Index i = 0; i + 2 <= size; i += 2) {
    visit([i](const double* values) { return load(values + i); });
  }
  if (size & 1) visit([size](const double* values) { return Pair{values[size - 1], 0}; });
}

/// Calls `visit(i)`, in order, wherever values[i] ≤ limit. The comparisons come first, 64 at a
/// time, so that there is neither a branch to guess nor a store for later loads to wait on.
template <class Visit>
void forEachAtMost(const double* values, Index size, double limit, Visit visit) {
  using Mask = std::uint64_t __attribute__((vector_size(16)));
  for (Index first = 0; first < size; first += 64) {
    const Index length = std::min<Index>(64, size - first);
    Mask masks{};
    Mask bits{1, 2};
    for (Index i = first; i + 2 <= first + length; i += 2, bits <<= 2) {
      masks |= bits & std::bit_cast<Mask>(load(values + i) <= limit);
    }
    std::uint64_t mask = masks[0] | masks[1];
    if ((length & 1) != 0 && values[first + length - 1] <= limit) mask |= bits[0];
    for (; mask != 0; mask &= mask - 1) visit(first + std::countr_zero(mask));
  }
}

inline void copy(double* to, const double* from, Index size) {
  for (Index j = 0; j + 2 <= size; j += 2) store(to + j, load(from + j));
  if (size & 1) to[size - 1] = from[size - 1];
}

/// aᵀb
double dot(const double* a, const double* b, Index size);

using FourRows = std::array<const double*, 4>;

/// Loops that count in bytes spare WebAssembly a shift at each step.
template <class Number>
Number* bytesOn(Number* start, std::size_t offset) {
  using Byte = std::conditional_t<std::is_const_v<Number>, const char, char>;
  return reinterpret_cast<Number*>(reinterpret_cast<Byte*>(start) + offset);
}

constexpr std::size_t lineBytes = 64;

/// The first start of a cache line from here on. A load that straddles two lines counts double.
template <class Number>
Number* nextLine(Number* start) {
  return bytesOn(start, -reinterpret_cast<std::uintptr_t>(start) % lineBytes);
}

/// The sum of each.
inline Pair sums(Pair a, Pair b) {
  return Pair{a[0], b[0]} + Pair{a[1], b[1]};
}

/// The products of x with four rows, which share each load of x.
inline std::array<Pair, 2> dotFour(const FourRows& rows, const double* x, Index size) {
  Pair parts[4]{};
  const std::size_t end = (size & ~1) * sizeof(double);
  for (std::size_t offset = 0; offset != end; offset += sizeof(Pair)) {
    for (Index k = 0; k < 4; ++k) {
      parts[k] += load(bytesOn(x, offset)) * load(bytesOn(rows[k], offset));
    }
  }
  std::array<Pair, 2> result{sums(parts[0], parts[1]), sums(parts[2], parts[3])};
  if (const Index last = size - 1; size & 1) {
    result[0] += x[last] * Pair{rows[0][last], rows[1][last]};
    result[1] += x[last] * Pair{rows[2][last], rows[3][last]};
  }
  return result;
}

/// y ← y + Σ factor · row, for four rows, which share each load and store of y.
inline void addFour(double* y, const std::array<double, 4>& factors, const FourRows& rows,
                    Index size) {
  const auto [a, b, c, d] = rows;
  const auto [p, q, r, s] = factors;
  const std::size_t end = (size & ~1) * sizeof(double);
  for (std::size_t at = 0; at != end; at += sizeof(Pair)) {
    const Pair sum = (p * load(bytesOn(a, at)) + q * load(bytesOn(b, at))) +
                     (r * load(bytesOn(c, at)) + s * load(bytesOn(d, at)));
    store(bytesOn(y, at), load(bytesOn(y, at)) + sum);
  }
  if (const Index j = size - 1; size & 1) y[j] += (p * a[j] + q * b[j]) + (r * c[j] + s * d[j]);
}

/// y ← y + factor · x
void addScaled(double* y, double factor, const double* x, Index size);

/// to ← a · b, entry by entry. They may be the same.
void multiply(double* to, const double* a, const double* b, Index size);

/// (x, y) ← (c x + s y, c y − s x)
void rotate(double* x, double* y, Index size, double c, double s);

}  // namespace hyperplane::simd
