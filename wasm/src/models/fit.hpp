#pragma once

#include <vector>

#include "models/member.hpp"
#include "models/predict.hpp"

namespace hyperplane {

/// One member for a regression or two classes; else one for each contest.
struct Model {
  std::vector<Member> members;
  Predictor predictor;
  Status status = Status::Solved;
  /// The sum over members.
  double objective = 0;
};

/// Checks its arguments, like `fitPaths`.
Model fit(const RowsView& rows, const Targets& targets, const Learner& learner,
          const Strength& strength);

/// A path for each contest, all over the same λs.
struct Paths {
  std::vector<Path> members;
  Status status = Status::Solved;

  [[nodiscard]] const Vector& lambdas() const { return members.front().lambdas; }
  /// The hyperplanes at the k-th λ.
  [[nodiscard]] std::vector<Hyperplane> planesAt(Index k) const;
};

/// With no `lambdas` it chooses a grid, which is just λ = 0 if there is no penalty.
Paths fitPaths(const RowsView& rows, const Targets& targets, const Learner& learner,
               const Vector& lambdas);

/// Refuses what `fitPaths` cannot fit.
void requireValidPath(const RowsView& rows, const Targets& targets, const Learner& learner,
                      const Vector& lambdas);

}  // namespace hyperplane
