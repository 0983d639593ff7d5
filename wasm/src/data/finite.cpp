#include "data/finite.hpp"

#include <cmath>
#include <string_view>

#include "refuse.hpp"

namespace hyperplane {
namespace {

/// The place of the first value that is not finite, or −1.
Index firstNonFinite(const VectorView& values) {
  if (std::isfinite(values.sum())) return -1;
  for (Index i = 0; i < values.size(); ++i) {
    if (!std::isfinite(values[i])) return i;
  }
  return -1;
}

std::string_view nameOf(double value) {
  if (std::isnan(value)) return "NaN";
  return value > 0 ? "Infinity" : "-Infinity";
}

}  // namespace

void requireFiniteRows(const RowsView& rows) {
  for (Index i = 0; i < rows.rows(); ++i) {
    const Index j = firstNonFinite(rows.row(i));
    if (j < 0) continue;
    refuse("X has {} in row {}, column {} (counted from 0); every value must be a finite number",
           {nameOf(rows(i, j)), i, j});
  }
}

void requireFiniteTargets(const VectorView& targets) {
  const Index i = firstNonFinite(targets);
  if (i < 0) return;
  refuse("y has {} in row {} (counted from 0); every value must be a finite number",
         {nameOf(targets[i]), i});
}

}  // namespace hyperplane
