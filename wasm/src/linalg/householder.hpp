#pragma once

#include "types.hpp"

namespace hyperplane {

/// ‖x‖₂, also where the squares would overflow or underflow.
double safeNorm(const VectorView& x);

/// Finds the reflection that maps (head, tail) onto its first axis, and leaves the image in `head`.
/// The reflection is kept as the unit vector (cosine, tail) along the input; returns the cosine.
double makeReflector(double& head, Eigen::Ref<Vector> tail);

/// Reflects one more vector, (head, rest), in place.
void reflect(double cosine, const VectorView& tail, double& head, double* rest);

/// QR by rows: replaces the upper triangular R by the triangle of [R; block], and spoils the block.
/// Saying that the block is upper triangular too saves two thirds of the work.
void absorbRows(RowMatrix& triangle, Eigen::Ref<Matrix> block, bool triangular);

}  // namespace hyperplane
