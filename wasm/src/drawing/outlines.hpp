#pragma once

#include "types.hpp"

namespace hyperplane {

/// The edge of the ball ‖w‖ₚ ≤ radius in the plane, for any p from 0.01 to ∞: a point in each row,
/// anticlockwise from (radius, 0), with every tip and corner among them.
RowMatrix ballOutline(double p, double radius);

/// The matrix var(x) + λI of two features, by its principal axes. It is half the Hessian of the
/// ridge objective, so the objective at ŵ + d is its minimum plus dᵀ(var(x) + λI)d.
struct Bowl {
  /// Without an intercept the columns are not centred.
  Bowl(const RowsView& x, bool intercept, double lambda);

  /// The ratio of the two curvatures; infinite where the bowl has a flat floor.
  [[nodiscard]] double conditionNumber() const { return flat > 0 ? steep / flat : infinity; }

  /// The ellipse on which the objective is `height` above its minimum at `centre`. A flat floor
  /// gives one so long that it looks like two parallel lines.
  [[nodiscard]] RowMatrix contour(const Eigen::Vector2d& centre, double height) const;

  /// The larger and the smaller eigenvalue.
  double steep;
  double flat;
  /// The direction of the steep axis.
  double angle;
};

}  // namespace hyperplane
