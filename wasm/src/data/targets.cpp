#include "data/targets.hpp"

#include "refuse.hpp"

namespace hyperplane {

void requireOnePerRow(Index rows, const Targets& targets) {
  if (rows == 0) refuse("X is empty: it has no rows");
  if (targets.values.size() != rows) {
    refuse("X has {} rows, but y has {} values", {rows, targets.values.size()});
  }
}

RowMatrix selectRows(const RowsView& rows, const std::vector<int>& chosen) {
  RowMatrix selected(std::ssize(chosen), rows.cols());
  for (Index i = 0; i < selected.rows(); ++i) selected.row(i) = rows.row(chosen[i]);
  return selected;
}

Targets selectRows(const Targets& targets, const std::vector<int>& chosen) {
  Vector values(std::ssize(chosen));
  for (Index i = 0; i < values.size(); ++i) values[i] = targets.values[chosen[i]];
  return {std::move(values), targets.classes};
}

}  // namespace hyperplane
