#pragma once

#include "types.hpp"

namespace hyperplane {

/// The mean row of class −1, above that of class +1. Both classes must have rows.
RowMatrix classMeans(const RowsView& rows, const VectorView& signs);

/// The bisector of the class means: w = mean⁺ − mean⁻ and b = −wᵀ(mean⁺ + mean⁻)/2.
Hyperplane prototype(const RowsView& rows, const VectorView& signs, bool intercept);

}  // namespace hyperplane
