#pragma once

#include <optional>
#include <vector>

#include "types.hpp"

namespace hyperplane {

/// What a solver finds at one λ. Weights are in the data's units.
struct Fit {
  Hyperplane plane;
  Status status = Status::Solved;
  /// The λ asked for, or the one equivalent to a radius.
  double lambda = 0;
  /// Mean training loss per row, also for the losses whose objective is a sum.
  double error = 0;
  /// What `standardize` divided each column by: w ∘ scales is what the penalty saw. 1s when off.
  Vector scales;
  /// The certificate: the objective is at most this far above its minimum.
  std::optional<double> gap;
  /// Least squares only: the rank of the columns, centred if there is an intercept.
  std::optional<Index> rank;
};

/// A corner of the LASSO path, where a feature enters or leaves the model.
struct Knot {
  double lambda = 0;
  Index feature = 0;
  bool enters = true;
};

/// Fits along falling λs: entry k, or column k, is as in `Fit`.
struct Path {
  Vector lambdas;
  Matrix weights;
  Vector biases;
  Vector errors;
  /// Empty where the whole path is in closed form.
  Vector gaps;
  Vector scales;
  std::vector<Knot> knots;
  /// `Solved` only if every fit is.
  Status status = Status::Solved;
};

/// The path on all rows, and how the same λs fare on rows that were held out.
struct Validation {
  Path path;
  /// (k, f): the mean loss per row on fold f, of the model fitted without it at the k-th λ.
  Matrix foldErrors;
};

}  // namespace hyperplane
