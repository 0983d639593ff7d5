#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "data/targets.hpp"

namespace hyperplane {

enum class Multiclass { OneVsRest, OneVsOne };
inline constexpr std::array<std::string_view, 2> multiclassNames{"ovr", "ovo"};

/// Which classes one hyperplane tells apart.
struct Contest {
  static constexpr int rest = -1;
  int positive = 1;
  int negative = 0;

  /// +1, −1, or 0 for a class that takes no part.
  [[nodiscard]] double signOf(int label) const {
    if (label == positive) return 1;
    return label == negative || negative == rest ? -1 : 0;
  }
};

/// One for each hyperplane of a model. A regression, like two classes, needs just one.
std::vector<Contest> contestsOf(int classCount, Multiclass multiclass);

/// How many rows take part in a contest between classes.
Index rowsIn(Contest contest, const Targets& targets);

/// What one hyperplane is trained on. Rows are copied only if some take no part.
struct Task {
  Task(const RowsView& allRows, const Targets& targets, Contest contest);
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;

  /// The rows that take part, unless all do.
  std::optional<std::vector<int>> chosen;
  RowMatrix copied;
  RowsView rows;
  /// Numbers, or ±1.
  Vector y;
};

}  // namespace hyperplane
