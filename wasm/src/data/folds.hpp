#pragma once

#include <cstdint>
#include <vector>

#include "data/targets.hpp"

namespace hyperplane {

/// Row i is held out in fold `ofRow[i]`, from 0 to count − 1. No fold is empty, and count ≥ 2.
struct Folds {
  std::vector<int> ofRow;
  int count = 0;
};

inline constexpr Index defaultFolds = 10;
inline constexpr Index maxFolds = 10'000;

/// Deals shuffled rows to `count` folds. Fold sizes differ by 1 at most, within each class too.
Folds dealFolds(const Targets& targets, Index count, std::uint64_t seed);

/// Folds from any whole numbers, one for each row. They are renumbered from 0 in rising order.
Folds numberedFolds(const Targets& targets, const VectorView& numbers);

/// The rows that train a fold's model, and those that test it.
struct Split {
  std::vector<int> training;
  std::vector<int> held;
};

Split split(const Folds& folds, int fold);

}  // namespace hyperplane
