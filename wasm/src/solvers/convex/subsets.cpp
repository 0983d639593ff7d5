#include "solvers/convex/subsets.hpp"

#include <algorithm>
#include <numeric>

#include "linalg/simd.hpp"

namespace hyperplane::convex {

double smallest(Vector values, Index rank) {
  double* const place = values.data() + std::min(rank, values.size() - 1);
  std::nth_element(values.data(), place, values.data() + values.size());
  return *place;
}

Indices atMost(const Vector& values, double limit) {
  Indices indices(values.size());
  Index count = 0;
  simd::forEachAtMost(values.data(), values.size(), limit,
                      [&, list = indices.data()](Index i) { list[count++] = i; });
  indices.resize(count);
  return indices;
}

Indices thinned(Index total, Index count) {
  if (total <= count) return allIndices(total);
  Indices few(count);
  const double spacing = static_cast<double>(total) / static_cast<double>(count);
  for (Index k = 0; k < count; ++k) few[k] = static_cast<Index>(static_cast<double>(k) * spacing);
  return few;
}

Indices thinned(const Indices& indices, Index count) {
  Indices few = thinned(std::ssize(indices), count);
  for (Index& place : few) place = indices[place];
  return few;
}

Indices allIndices(Index count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

Vector gather(const Vector& values, const Indices& indices) {
  Vector part(indices.size());
  std::ranges::transform(indices, part.data(), [from = values.data()](Index i) { return from[i]; });
  return part;
}

RowMatrix gatherRows(const RowMatrix& rows, const Indices& indices) {
  RowMatrix part(indices.size(), rows.cols());
  const Index n = rows.cols();
  for (Index k = 0; k < part.rows(); ++k) {
    simd::copy(part.data() + k * n, rows.data() + indices[k] * n, n);
  }
  return part;
}

void scatter(const Vector& part, const Indices& indices, Vector& whole) {
  for (Index k = 0; k < std::ssize(indices); ++k) whole[indices[k]] = part[k];
}

}  // namespace hyperplane::convex
