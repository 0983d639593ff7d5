#pragma once

#include "objective/landscape.hpp"

namespace hyperplane {

/// `size` × `size` nodes that span a rectangle of weight space, edges included.
struct Lattice {
  Eigen::Vector2d low;
  Eigen::Vector2d high;
  Index size = 0;
};

/// The objective at each node; rows go up the second coordinate. With fewer `samples` than nodes,
/// the loss is computed on only that many nodes a side and interpolated by cubics, which is exact
/// for the squared loss and close for any sum of many rows. The penalty's kinks stay sharp.
RowMatrix surface(const Landscape& landscape, const Lattice& lattice, Index samples);

/// The objective along a segment, beside the straight chord that joins its two end values.
struct Slice {
  Vector values;
  Vector chord;
  /// The furthest that `values` rises above `chord`, beyond rounding: 0 for a convex objective.
  double excess = 0;
};

Slice slice(const Landscape& landscape, const Vector& from, const Vector& to, Index size);

/// One row's loss at each margin y·f, or for regression at each residual. The logistic loss is in
/// base 2, so that it passes through (0, 1).
Vector lossCurve(Loss loss, const VectorView& at);

}  // namespace hyperplane
