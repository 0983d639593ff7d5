#pragma once

#include <string_view>

#include "types.hpp"

namespace hyperplane {

/// A few copies of the largest matrix fit in the 2 GB that a browser gives WebAssembly.
inline constexpr Index maxCells = 30'000'000;
inline constexpr Index maxColumns = 100'000;

/// Refuses a matrix past the limits, before it is made. Doubles hold any count without overflow.
void requireWithinLimits(double rows, double columns, std::string_view what);

}  // namespace hyperplane
