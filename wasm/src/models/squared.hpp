#pragma once

#include "data/folds.hpp"
#include "models/options.hpp"
#include "models/results.hpp"

// Least squares, ridge and the LASSO. All three check that X and y are finite.
namespace hyperplane {

Fit fitSquared(const RowsView& x, const VectorView& y, const Problem& problem,
               const Strength& strength);

/// Without λs, ridge gets a grid from where w is about 0 to where λ hardly matters. The LASSO's
/// runs from its first knot to past its last, and then ends at λ = 0.
Path squaredPath(const RowsView& x, const VectorView& y, const Problem& problem,
                 const Vector& lambdas);

Validation validateSquared(const RowsView& x, const VectorView& y, const Problem& problem,
                           const Vector& lambdas, const Folds& folds);

}  // namespace hyperplane
