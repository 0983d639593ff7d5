#pragma once

#include "types.hpp"

namespace hyperplane {

/// Where each column lies and how far it spreads. Solvers work on z = (x − centre) / divisor, where
/// the divisor is `unit` (the penalty then applies as written) or `spread` (the best conditioned).
struct Scaling {
  /// The mean, or 0 without an intercept.
  Vector centre;
  /// The root mean square about the centre. 0 marks a column that can explain nothing and gets
  /// weight 0: a constant one or, without an intercept, one of zeros.
  Vector spread;
  /// The penalty applies to unit · w: the standard deviation with `standardize`, else 1. Never 0.
  Vector unit;
};

/// From each column's mean and standard deviation (divisor m). A deviation of a few rounding errors
/// of the mean counts as none.
Scaling scalingOf(const VectorView& mean, const VectorView& deviation, bool intercept,
                  bool standardize);

/// Right at any magnitude, from 1e-300 to 1e300. Throws an InputError for a value that is not
/// finite.
Scaling measureColumns(const RowsView& rows, bool intercept, bool standardize);

/// 1 / divisor, with 0 for the columns without spread.
Vector multipliers(const Scaling& scaling, const VectorView& divisor);

/// (x − centre) / divisor. Columns without spread become exact zeros.
RowMatrix scaledRows(const RowsView& rows, const Scaling& scaling, const VectorView& divisor);

/// A model of `scaledRows`, in the data's own units.
Hyperplane unscaled(const Hyperplane& model, const Scaling& scaling, const VectorView& divisor);

}  // namespace hyperplane
