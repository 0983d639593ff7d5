#pragma once

#include <optional>

#include "linalg/orthogonal_decomposition.hpp"
#include "solvers/squared/ridge_lanczos.hpp"
#include "solvers/squared/system.hpp"

namespace hyperplane {

/// Minimises ‖Av − b‖² + λ‖u‖₂², and at λ = 0 gives the shortest u that minimises the loss.
/// Each λ goes to the fastest method that is accurate for it; factorisations are kept.
class Ridge {
 public:
  /// The system must outlive this.
  explicit Ridge(const SquaredSystem& system);

  /// For falling λs. Gaps are certain to be found only for a single λ.
  SquaredSolutions solve(const Vector& lambdas);
  /// The least λ at which ‖u‖₂ ≤ radius: 0 if the constraint is idle, and ∞ for a radius of 0.
  double lambdaFor(double radius);
  /// The rank of A.
  Index rank();
  /// The tridiagonal method, with its matrix. The system must have a column.
  LanczosRidge& lanczos();

 private:
  SquaredSolutions solveDirectly(double lambda);
  const OrthogonalDecomposition& decomposition();

  const SquaredSystem& system_;
  std::optional<LanczosRidge> lanczos_;
  std::optional<OrthogonalDecomposition> decomposition_;
};

}  // namespace hyperplane
