#include "solvers/convex/subsets.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace hyperplane::convex {

double smallest(Vector values, Index rank) {
  double* const place = values.data() + std::min(rank, values.size() - 1);
  std::nth_element(values.data(), place, values.data() + values.size());
  return *place;
}

Indices atMost(const Vector& values, double limit) {
  Indices indices(values.size());
  Index count = 0;
  for (Index i = 0; i < values.size(); ++i) {
    indices[count] = i;
    count += values[i] <= limit ? 1 : 0;
  }
  indices.resize(count);
  return indices;
}

Indices thinned(const Indices& indices, Index count) {
  const std::int64_t total = std::ssize(indices);
  if (total <= count) return indices;
  Indices few(count);
  for (Index k = 0; k < count; ++k) few[k] = indices[static_cast<std::size_t>(k * total / count)];
  return few;
}

Indices allIndices(Index count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

Vector gather(const Vector& values, const Indices& indices) {
  Vector part(indices.size());
  for (Index k = 0; k < part.size(); ++k) part[k] = values[indices[k]];
  return part;
}

RowMatrix gatherRows(const RowMatrix& rows, const Indices& indices) {
  RowMatrix part(indices.size(), rows.cols());
  for (Index k = 0; k < part.rows(); ++k) part.row(k) = rows.row(indices[k]);
  return part;
}

void scatter(const Vector& part, const Indices& indices, Vector& whole) {
  for (Index k = 0; k < std::ssize(indices); ++k) whole[indices[k]] = part[k];
}

}  // namespace hyperplane::convex
