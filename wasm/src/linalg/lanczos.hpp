#pragma once

#include "types.hpp"

namespace hyperplane {

/// Solves (H + shift · I) x = b for any number of shifts from one tridiagonalisation H = Vᵀ T V.
///
/// Lanczos' process builds V from b onwards, fully reorthogonalised, and only as far as the least
/// shift needs for a residual at rounding level. H + shift · I must be positive definite.
class Lanczos {
 public:
  /// `norm` is a bound on ‖H‖₂. H must outlive this.
  Lanczos(const Matrix& symmetric, double norm, const Vector& rightSide);

  /// Row k is V x for the k-th shift. The first entry of V b is ‖b‖, and the others are 0.
  RowMatrix coordinates(const Vector& shifts);
  /// V, with orthonormal rows, as far as it is built.
  [[nodiscard]] RowsView basis() const { return basis_.topRows(size_); }

 private:
  void extendFor(double shift);
  void step();

  const Matrix& symmetric_;
  double norm_;
  double length_;
  RowMatrix basis_;
  Vector diagonal_;
  /// Entry k couples basis vector k to the next.
  Vector coupling_;
  Vector next_;
  Index size_ = 0;
};

}  // namespace hyperplane
