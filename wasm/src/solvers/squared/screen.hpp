#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "types.hpp"

namespace hyperplane {

/// Finds which unit columns a may break |aᵀθ| < bound, for a point θ that moves in small steps.
///
/// It looks at few columns, and misses none. A column that is some way inside its bound sleeps
/// until θ has travelled that far. On waking it is tried in 16-bit integers, eight terms an
/// instruction, with the worst possible rounding error added.
class Screen {
 public:
  /// The bounds must outlive this. θ starts at 0.
  Screen(const Matrix& columns, const Vector& bounds);

  /// Moves θ. The answer leaves out the `skipped`, is in rising order, and lasts until the next
  /// call. A θ that is not finite makes every column a suspect.
  std::span<const Index> suspects(const Vector& point, std::span<const Index> skipped);

 private:
  /// Lists the columns that are awake, and returns how many they are.
  Index listAwake(double travelled, std::span<const Index> skipped);

  const Vector& bounds_;
  Index stride_;
  std::vector<std::int16_t> columns_;
  std::vector<std::int16_t> rounded_;
  Vector point_;
  double travelled_ = 0;
  /// For each column, the `travelled_` at which it could first reach its bound.
  Vector wakes_;
  std::vector<Index> listed_;
};

}  // namespace hyperplane
