#pragma once

#include <optional>

#include "linalg/lanczos.hpp"
#include "solvers/squared/system.hpp"

namespace hyperplane {

/// The ridge path from one tridiagonalisation. With B = A diag(sizes), it solves
/// (BᵀB + λ) u = Bᵀb from normal equations, and (BBᵀ + λ) α = b with u = Bᵀα from a design.
class LanczosRidge {
 public:
  explicit LanczosRidge(const SquaredSystem& system);
  LanczosRidge(const LanczosRidge&) = delete;
  LanczosRidge& operator=(const LanczosRidge&) = delete;

  /// Whether the matrix plus λ is well enough conditioned for `solve`.
  [[nodiscard]] bool covers(double lambda);
  /// Finds the gap only for a single λ.
  SquaredSolutions solve(const Vector& lambdas);

  /// BᵀB or BBᵀ, scaled. A λ shifts its diagonal by `shiftOf` that λ.
  [[nodiscard]] const Matrix& matrix() const { return matrix_; }
  [[nodiscard]] double shiftOf(double lambda) const { return lambda / largest_ / largest_; }
  /// An estimate, or 0 if the matrix is singular.
  double leastEigenvalue();

 private:
  double gapOf(const Vector& solution, double shift);

  const Design* design_;
  /// Sizes are divided by the largest, and λ by its square.
  double largest_;
  Vector sizes_;
  Matrix matrix_;
  Vector side_;
  std::optional<double> leastEigenvalue_;
  double norm_ = 0;
  std::optional<Lanczos> lanczos_;
};

}  // namespace hyperplane
