#pragma once

#include "types.hpp"

namespace hyperplane {

/// Solves (H + shift · I) x = b for any number of shifts from one tridiagonalisation H = Vᵀ T V.
///
/// Lanczos' process builds V from b onwards, orthogonal to rounding, and only as far as the
/// shifts need for a relative residual within the tolerance. H + shift · I must be definite, of
/// either sign.
class Lanczos {
 public:
  /// `norm` is a bound on ‖H‖₂. H must outlive this.
  Lanczos(const Matrix& symmetric, double norm, const Vector& rightSide,
          double tolerance = 4 * epsilon);

  /// Row k is V x for the k-th shift. The first entry of V b is ‖b‖, and the others are 0. The
  /// shift that is nearest to making the matrix singular must be the first or the last.
  RowMatrix coordinates(const Vector& shifts);
  /// V, with orthonormal rows, as far as it is built.
  [[nodiscard]] RowsView basis() const { return basis_.topRows(size_); }

 private:
  void extendFor(double shift);
  void step();

  const Matrix& symmetric_;
  double norm_;
  double tolerance_;
  double length_;
  RowMatrix basis_;
  Vector diagonal_;
  /// Entry k couples basis vector k to the next.
  Vector coupling_;
  Vector next_;
  /// The sum of the basis. One product with it shows whether a vector leans on any of them.
  Vector sum_;
  bool wasLeaning_ = false;
  Index size_ = 0;
};

}  // namespace hyperplane
