#pragma once

#include <cstdint>
#include <vector>

#include "types.hpp"

namespace hyperplane {

/// SplitMix64. Links store seeds, so every stream here is part of the link format: the standard
/// library's distributions differ between platforms and cannot be used.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  /// One of many independent streams from the same seed.
  Random(std::uint64_t seed, Index stream) : state_(Random(Random(seed).bits() + stream).bits()) {}

  std::uint64_t bits();
  /// Uniform on [low, high).
  double uniform(double low = 0, double high = 1);
  /// Standard normal, by Box–Muller.
  double normal();
  /// Uniform on 0 … count − 1.
  Index below(Index count);
  /// 0 … count − 1 in random order, by Fisher–Yates.
  std::vector<Index> permutation(Index count);

 private:
  std::uint64_t state_;
};

}  // namespace hyperplane
