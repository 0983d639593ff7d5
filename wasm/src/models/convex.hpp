#pragma once

#include "models/options.hpp"
#include "models/results.hpp"

// Any convex loss with any penalty. Targets are numbers, or ±1 for the losses of classifiers.
namespace hyperplane {

/// A radius is for the squared loss with the `Norm` penalty.
Fit fitConvex(const RowsView& rows, const VectorView& targets, const Problem& problem,
              const Strength& strength);

/// Each fit starts from the one before.
Path convexPath(const RowsView& rows, const VectorView& targets, const Problem& problem,
                const Vector& lambdas);

/// A path is worth following from `top`, where the weights are 0 or nearly so, to `top · ratio`.
struct LambdaRange {
  double top = 0;
  double ratio = 0;
};

LambdaRange convexLambdaRange(const RowsView& rows, const VectorView& targets,
                              const Problem& problem);

/// Minimises ½‖w‖₂² subject to y f ≥ 1, and bounds the gap in that. If no hyperplane separates the
/// classes, the status says so and the weights are those of least hinge loss.
Fit fitMaxMargin(const RowsView& rows, const VectorView& targets, bool intercept, bool standardize);

}  // namespace hyperplane
