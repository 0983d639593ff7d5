#include "data/finite.hpp"

#include <cmath>
#include <string>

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

std::string nameOf(double value) {
  if (std::isnan(value)) return "NaN";
  return value > 0 ? "Infinity" : "-Infinity";
}

}  // namespace

void requireFiniteRows(const RowsView& rows) {
  for (Index i = 0; i < rows.rows(); ++i) {
    const Index j = firstNonFinite(rows.row(i));
    if (j < 0) continue;
    throw InputError("X has " + nameOf(rows(i, j)) + " in row " + std::to_string(i) + ", column " +
                     std::to_string(j) + " (counted from 0); every value must be a finite number");
  }
}

void requireFiniteTargets(const VectorView& targets) {
  const Index i = firstNonFinite(targets);
  if (i < 0) return;
  throw InputError("y has " + nameOf(targets[i]) + " in row " + std::to_string(i) +
                   " (counted from 0); every value must be a finite number");
}

}  // namespace hyperplane
