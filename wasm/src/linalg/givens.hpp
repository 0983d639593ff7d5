#pragma once

#include <algorithm>
#include <cmath>

#include "linalg/simd.hpp"
#include "types.hpp"

namespace hyperplane {

/// Takes a column out of the upper triangle R that fills the first `size` rows and columns. Givens
/// rotations clear the entries that move below the diagonal. `onRotation(i, c, s)` hears of each,
/// as it mixes rows i and i + 1, so that whatever goes with R can follow.
void removeColumn(RowMatrix& triangle, Index size, Index place, auto onRotation) {
  for (Index i = 0; i < size; ++i) {
    double* const row = triangle.row(i).data();
    const Index from = std::max(i, place + 1);
    std::copy(row + from, row + size, row + from - 1);
  }
  for (Index i = place; i + 1 < size; ++i) {
    const double length = std::hypot(triangle(i, i), triangle(i + 1, i));
    const double c = triangle(i, i) / length;
    const double s = triangle(i + 1, i) / length;
    simd::rotate(&triangle(i, i), &triangle(i + 1, i), size - 1 - i, c, s);
    onRotation(i, c, s);
  }
}

}  // namespace hyperplane
