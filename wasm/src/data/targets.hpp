#pragma once

#include <string>
#include <vector>

#include "types.hpp"

namespace hyperplane {

/// y: numbers for a regression, or else each row's index into `classes`.
struct Targets {
  Vector values;
  /// The labels in sorted order, as messages show them.
  std::vector<std::string> classes{};

  [[nodiscard]] int classCount() const { return static_cast<int>(classes.size()); }
  [[nodiscard]] int classOf(Index row) const { return static_cast<int>(values[row]); }
};

/// Refuses a y that has not one value for each row.
void requireOnePerRow(Index rows, const Targets& targets);

/// Copies of the chosen rows, in that order.
RowMatrix selectRows(const RowsView& rows, const std::vector<int>& chosen);
Targets selectRows(const Targets& targets, const std::vector<int>& chosen);

}  // namespace hyperplane
