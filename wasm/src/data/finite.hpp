#pragma once

#include "types.hpp"

namespace hyperplane {

/// Throws an InputError that names the first entry of X that is NaN or infinite.
void requireFiniteRows(const RowsView& rows);

/// The same for y.
void requireFiniteTargets(const VectorView& targets);

}  // namespace hyperplane
