#pragma once

#include "linalg/growing_cholesky.hpp"
#include "solvers/convex/subsets.hpp"
#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// A kinked loss with the penalty β‖w‖², through its dual: minimise ‖Aᵀu‖²/(4β) + yᵀu over slopes u
/// that stay in their ranges and, with a bias, add up to 0. Then w = −Aᵀu/(2β).
///
/// Coordinate descent guesses which rows are free, that is, on their kinks. An active-set method
/// mends the guess. It factors only the products of the free rows, and keeps them from λ to λ.
class DualActiveSet {
 public:
  /// The task must outlive this.
  explicit DualActiveSet(const Task& task);

  /// Whether there are enough columns for this to beat the interior-point method.
  static bool serves(const Task& task);

  /// At the task's present λ. It gives up, with a wide gap, once it would no longer be the faster.
  Solution solve();

 private:
  [[nodiscard]] RowsView rows() const { return task_.rows.leftCols(task_.weights); }
  [[nodiscard]] bool isFree(Index i) const;

  void guess();
  bool factorFreeRows();
  bool release(Index i);
  Vector settle(Vector residuals);
  [[nodiscard]] Indices contradicting(const Vector& residuals, double noise) const;

  const Task& task_;
  Vector squaredLengths_;
  /// Added to every product of rows. Centred rows are dependent without it, and the bias absorbs
  /// it.
  double constant_ = 0;
  Vector slopes_;
  double bias_ = 0;
  Indices free_;
  GrowingCholesky factor_;
  Index changesLeft_ = 0;
};

}  // namespace hyperplane::convex
