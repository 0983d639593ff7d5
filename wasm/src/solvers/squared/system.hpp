#pragma once

#include <variant>

#include "linalg/cholesky.hpp"
#include "types.hpp"

namespace hyperplane {

/// Squaring a matrix squares its condition number. Up to this one, ten digits are left.
inline constexpr double safeCondition = 1e6;

/// ‖Av − b‖² as AᵀA and Aᵀb, used only where [A b] is well conditioned. Here ‖b‖ = 1.
struct NormalEquations {
  Matrix gram;
  Vector correlations;
  /// An estimate of ‖(AᵀA)⁻¹‖₂.
  double inverseNorm = 0;
  /// The Cholesky factor R of [A b]ᵀ[A b].
  RowMatrix upper;

  /// (AᵀA)⁻¹ x
  [[nodiscard]] Vector solve(Vector x) const {
    solveUpperTransposed(upper, x);
    solveUpper(upper, x);
    return x;
  }
};

/// ‖Av − b‖² as A and b themselves, after any orthogonal change of the rows.
struct Design {
  Matrix columns;
  Vector target;
  /// A bound on the rounding error in each column, that of the data included.
  Vector noise;
};

/// The squared loss free of units: every column of A has length 1, and b has length 1 or 0.
/// Penalties apply to u = v / sizes, so a size is a column's spread in the penalty's units.
struct SquaredSystem {
  std::variant<NormalEquations, Design> loss;
  Vector sizes;
  /// What rounding can make of a quantity of size 1, in a sum over these rows.
  double rounding = 0;
};

/// Minimisers u of a `SquaredSystem` plus a penalty, one row for each strength.
struct SquaredSolutions {
  SquaredSolutions(Index count, Index features)
      : weights(RowMatrix::Zero(count, features)),
        losses(Vector::Zero(count)),
        gaps(Vector::Zero(count)) {}

  RowMatrix weights;
  Vector losses;
  /// How far each objective can be above its minimum.
  Vector gaps;
  Status status = Status::Solved;
};

}  // namespace hyperplane
