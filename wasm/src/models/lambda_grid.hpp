#pragma once

#include <cmath>

#include "types.hpp"

namespace hyperplane {

inline constexpr Index defaultGridSize = 100;

/// λs that fall from `top` to `top · ratio` in equal steps of log λ. A `top` of 0 means that the
/// weights are 0 at every λ, so any grid will do.
inline Vector lambdaGrid(double top, double ratio, Index count = defaultGridSize) {
  const double step = count > 1 ? std::log(ratio) / static_cast<double>(count - 1) : 0;
  Vector lambdas(count);
  for (Index k = 0; k < count; ++k) {
    lambdas[k] = (top > 0 ? top : 1) * std::exp(step * static_cast<double>(k));
  }
  return lambdas;
}

}  // namespace hyperplane
