#pragma once

#include <optional>

#include "data/folds.hpp"
#include "solvers/squared/ridge_lanczos.hpp"

namespace hyperplane {

/// Ridge without `standardize` sees rows only through their products. So on wide data every fold is
/// fitted and tested from one inverse of the XXᵀ that `whole` has. Returns the held-out error by λ
/// and fold, or nothing if that would lose digits. The λs must fall.
std::optional<Matrix> ridgeErrorsByKernel(LanczosRidge& whole, const VectorView& y, bool intercept,
                                          const Vector& lambdas, const Folds& folds);

}  // namespace hyperplane
