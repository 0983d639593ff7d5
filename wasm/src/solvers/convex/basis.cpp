#include "solvers/convex/basis.hpp"

#include <cmath>

#include "linalg/cholesky.hpp"
#include "linalg/orthogonal_decomposition.hpp"
#include "linalg/products.hpp"
#include "solvers/convex/gram_factor.hpp"

namespace hyperplane::convex {

bool spansColumns(const RowMatrix& rows, const Indices& indices) {
  if (std::ssize(indices) < rows.cols()) return false;
  const auto spans = [&](const Indices& some) {
    const RowMatrix part = gatherRows(rows, some);
    // Measured against all columns alike, as one may be next to 0 on these rows.
    const GramFactor factor(gram(part));
    return factor.wellConditioned() && factor.upper().diagonal().minCoeff() >
                                           1e-3 * std::sqrt(static_cast<double>(some.size()));
  };
  // A few rows usually settle it.
  const Indices sample = thinned(indices, 4 * rows.cols() + 16);
  return spans(sample) || (sample.size() < indices.size() && spans(indices));
}

RowMatrix effectiveDirections(const RowsView& rows, const Vector& noise) {
  const double length = std::sqrt(static_cast<double>(rows.rows()));
  const OrthogonalDecomposition parts(rows / length, Vector::Ones(rows.cols()), noise,
                                      Vector::Zero(rows.rows()));
  const Index rank = parts.rank();
  RowMatrix directions(rank, rows.cols());
  for (Index k = 0; k < rank; ++k) {
    Vector coordinates = Vector::Unit(rank, k);
    solveUpper(parts.triangle().leftCols(rank), coordinates);
    directions.row(k) = parts.expand(coordinates);
  }
  return directions;
}

}  // namespace hyperplane::convex
