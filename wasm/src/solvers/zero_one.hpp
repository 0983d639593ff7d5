#pragma once

#include "types.hpp"

namespace hyperplane {

/// The sweep in the plane takes time in the square of this.
inline constexpr Index maxZeroOnePoints = 20'000;

/// A hyperplane with the fewest rows at y f ≤ 0, for one or two columns. Only a split that is
/// wider than the rounding error of f counts, so the weights attain the count however f is summed.
Hyperplane fewestMistakes(const RowsView& rows, const VectorView& signs, bool intercept);

}  // namespace hyperplane
