#pragma once

#include "data/folds.hpp"
#include "models/fit.hpp"

namespace hyperplane {

struct CrossValidation {
  /// On all rows.
  Paths paths;
  /// For each λ: the mean over folds of the held-out loss per row, and its standard error.
  Vector mean;
  Vector se;
  /// Classes: for each λ, the share of all rows that were predicted wrongly when held out.
  Vector mistakeRates;
  /// The lowest mean, and the largest λ whose mean is within one standard error of it.
  Index best = 0;
  Index oneSe = 0;
  /// The worst of any fit.
  Status status = Status::Solved;
};

/// `lambdas` is as for `fitPaths`. Columns are scaled inside each fold.
CrossValidation crossValidate(const RowsView& rows, const Targets& targets, const Learner& learner,
                              const Vector& lambdas, const Folds& folds);

/// Each row as seen by the model that was fitted without its fold.
struct HeldOut {
  /// Without ambiguities.
  Decisions decisions;
  Status status = Status::Solved;
};

HeldOut heldOut(const RowsView& rows, const Targets& targets, const Learner& learner,
                const Strength& strength, const Folds& folds);

}  // namespace hyperplane
