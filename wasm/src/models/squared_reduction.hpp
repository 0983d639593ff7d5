#pragma once

#include <optional>
#include <vector>

#include "data/moments.hpp"
#include "data/scaling.hpp"
#include "models/options.hpp"
#include "solvers/squared/system.hpp"

namespace hyperplane {

/// A sample as the squared-loss solvers see it, and the way back to the data's units.
struct Reduction {
  SquaredSystem system;
  /// Of the columns of X.
  Scaling scaling;
  /// The columns that have spread. The system holds these alone.
  std::vector<Index> features;
  double targetCentre = 0;
  /// What y was divided by. Never 0.
  double targetScale = 1;
};

/// Reads the rows once where that is accurate, and otherwise takes their QR factorisation.
/// Throws an InputError for a value that is not finite.
Reduction reduce(const Sample& sample, const Problem& problem);

/// Normal equations from `moments` that are in range, if those keep enough digits. `squares` is the
/// diagonal of the moments that these were subtracted from, or their own.
std::optional<Reduction> reduceMoments(const Matrix& sums, const Vector& squares,
                                       const Vector& shift, const Problem& problem);

/// A design from the `triangleOf` this many rows.
Reduction reduceTriangle(const RowMatrix& triangle, Index count, const Vector& shift,
                         const Problem& problem);

/// A design from the rows, in whichever form is smaller. It is accurate for any data.
Reduction reduceRows(const Sample& sample, const Problem& problem);

/// A symmetric matrix between the rows of a wide sample's design, as one between the sample's own.
/// With an intercept, the result takes a constant vector to 0.
Matrix betweenRows(const Matrix& ofDesign, bool intercept);

/// Whether the rows outnumber the columns of (1, X, y), so that a summary is smaller than they are.
inline bool isTall(Index rows, Index columns) {
  return rows > columns + 2;
}

}  // namespace hyperplane
