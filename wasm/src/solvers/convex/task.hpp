#pragma once

#include <optional>

#include "objective/conjugate.hpp"
#include "objective/penalty.hpp"
#include "types.hpp"

namespace hyperplane::convex {

/// What every convex solver minimises: Σ ℓ(aᵢᵀz, yᵢ) + R(w). The point z is the weights w and then
/// the bias, if there is one; its column is the last of `rows`.
struct Task {
  Loss loss = Loss::Squared;
  RowMatrix rows{};
  Vector targets{};
  /// For a kinked loss this is the definition: ℓ = max(low · (f − y), high · (f − y)).
  SlopeRange range{};
  /// The length of each column of `rows`.
  Vector lengths{};
  /// The number of weights.
  Index weights = 0;
  Penalty::Terms penalty{};
  /// In place of the norm term: the constraint ‖w‖ₚ ≤ radius.
  std::optional<double> radius{};
  /// Whether the interior-point method tries first with its weights held back.
  bool tethered = false;

  [[nodiscard]] bool hasBias() const { return rows.cols() > weights; }
  [[nodiscard]] bool hasNorm() const { return radius || penalty.norm > 0; }
  /// Whether the penalty is a squared term alone.
  [[nodiscard]] bool isRidged() const { return !hasNorm() && penalty.square > 0; }
  /// Whether the minimisers can reach without bound, as they do if a category has one class only.
  [[nodiscard]] bool mayRunAway() const {
    return loss == Loss::Hinge && !hasNorm() && penalty.square == 0;
  }
  /// Whether the penalty sets single weights to 0.
  [[nodiscard]] bool isSparse() const { return !radius && penalty.norm > 0 && penalty.p == 1; }
  /// Whether the penalty has a norm other than L1. Its minimum is promised only to 1e-6.
  [[nodiscard]] bool isCurved() const { return hasNorm() && !isSparse(); }
  /// A small task is solved to the last digits, since that takes no time.
  [[nodiscard]] bool isSmall() const { return rows.size() <= 5'000; }
  /// R(w) at a point.
  [[nodiscard]] double penaltyAt(const Vector& point) const;
  /// The length that the residuals would have if nothing in them cancelled. Their rounding errors
  /// are in proportion to it.
  [[nodiscard]] double scoreSize(const Vector& point) const;
  /// Sets to 0 the weights that move the scores by less than their rounding.
  void dropSpecks(Vector& point) const;
  /// The diagonal Hessian of the squared term of R.
  [[nodiscard]] Vector ridge() const;
  /// `count` evenly spread rows, with their share of the penalty.
  [[nodiscard]] Task sample(Index count) const;
};

/// A point, with the dual point that proves how good it is.
struct Solution {
  Vector point{};
  /// A z
  Vector scores{};
  /// A slope u of the loss for each row. Those of the SVM's support vectors are not 0.
  Vector duals{};
  /// −Aᵀu: how hard the loss pulls on each coordinate. At the minimum the penalty balances it.
  Vector pull{};
  double loss = infinity;
  double objective = infinity;
  /// The objective less that of a feasible dual point, and so at least its excess over the minimum.
  double gap = infinity;
  /// How far rounding alone can move the objective at this point.
  double rounding = 0;

  [[nodiscard]] bool isWithin(double share) const {
    return gap <= share * objective + rounding && gap < infinity;
  }
  [[nodiscard]] bool solved() const { return isWithin(1e-8); }
};

/// The one that is solved, or else has the smaller gap. The second wins a tie.
Solution betterOf(Solution first, Solution second);

/// Completes a solution from its point, its scores and any guess at its duals, which it first makes
/// feasible. The gap is therefore valid whatever went wrong in the solver. A caller that has
/// expanded a smooth loss at these scores can save it doing so again.
Solution certify(const Task& task, Vector point, Vector scores, Vector duals,
                 const Expansion* expansion = nullptr);

/// The same, for a point whose scores are not at hand.
Solution certify(const Task& task, const Vector& point, Vector duals);

/// Beside a very small objective, even the hinge loss that rounding leaves on the margin counts.
/// Slightly longer weights have none.
Solution clearOfMargin(const Task& task, Solution solution);

}  // namespace hyperplane::convex
