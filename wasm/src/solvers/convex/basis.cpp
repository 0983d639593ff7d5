#include "solvers/convex/basis.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/products.hpp"
#include "progress.hpp"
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

// Gram–Schmidt on the rows, the longest remainder first.
RowMatrix effectiveDirections(RowMatrix rows, const Vector& noise) {
  const Index m = rows.rows();
  const Index most = std::min(m, rows.cols());
  const double rootM = std::sqrt(static_cast<double>(m));
  RowMatrix directions(most, rows.cols());
  Vector sizes(most);
  Indices kept;
  Vector remainders = rows.rowwise().norm();
  const double floor = epsilon * remainders.maxCoeff();
  for (Index k = 0; k < most; ++k) {
    reportProgress(k, 2 * most);
    Index longest = 0;
    if (remainders.maxCoeff(&longest) <= floor) break;
    Vector direction = rows.row(longest);
    direction -= transposeTimes(directions.topRows(k), times(directions.topRows(k), direction));
    if (direction.norm() < remainders[longest] / 2) break;
    direction.normalize();
    directions.row(k) = direction;
    const Vector coordinates = times(rows, direction);
    for (Index i = 0; i < m; ++i) {
      rows.row(i) -= coordinates[i] * direction;
      remainders[i] = rows.row(i).norm();
    }
    sizes[k] = coordinates.norm() / rootM;
    if (sizes[k] > noise.dot(direction.cwiseAbs())) kept.push_back(k);
  }
  RowMatrix basis = gatherRows(directions, kept);
  for (Index k = 0; k < basis.rows(); ++k) basis.row(k) /= sizes[kept[k]];
  return basis;
}

}  // namespace hyperplane::convex
