#pragma once

#include "solvers/squared/active_set.hpp"

namespace hyperplane {

/// An active set on normal equations. A vector x is held as its correlations Aᵀx, so the basis is
/// a Cholesky factor of AᵀA, pivoted in the order of entry and updated as features leave.
class GramActiveSet final : public ActiveSet {
 public:
  GramActiveSet(const SquaredSystem& system, const NormalEquations& equations);

  Entry nextEntry(double level, double floor) override;
  [[nodiscard]] Certificate certify(const Vector& weights, double level) const override;

 private:
  Extension extend(Index feature) override;

  void swapPlaces(Index a, Index b);

  const NormalEquations& equations_;
  /// Which feature each place in a vector stands for. The first `inactive_` are the inactive ones:
  /// a new column of Q is orthogonal to the others, so only these need work.
  std::vector<Index> order_;
  Index inactive_;
};

}  // namespace hyperplane
