#pragma once

#include <cstdint>

#include "types.hpp"

namespace hyperplane {

struct Dataset {
  RowMatrix x;
  Vector y;
};

struct SyntheticOptions {
  Index rows = 100;
  Index features = 10;
  /// How many features, the first ones, have a true weight other than 0.
  Index informative = 3;
  /// Between every two features.
  double correlation = 0;
  /// The standard deviation of y about wᵀx.
  double noise = 1;
  std::uint64_t seed = 0;
};

struct Synthetic {
  Dataset data;
  Vector weights;
};

/// y = wᵀx + noise, with standard normal features. Each column draws from its own stream, so more
/// rows or features extend the same table, and correlation and noise only blend it differently.
Synthetic generate(const SyntheticOptions& options);

}  // namespace hyperplane
