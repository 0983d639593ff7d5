#pragma once

#include <optional>
#include <vector>

#include "types.hpp"

namespace hyperplane {

struct PerceptronLimits {
  /// By default 20 million / (m (n + 4)), about the same work for any shape, from 100 to 100,000.
  std::optional<Index> passes{};
  /// How many updates to record.
  Index trace = 0;
};

struct PerceptronRun {
  /// A mistake, and the hyperplane after it.
  struct Update {
    Index row = 0;
    Index pass = 0;
    Hyperplane plane;
  };
  /// Pass start + length began with the same hyperplane as pass start, so the run would never end.
  struct Cycle {
    Index start = 0;
    Index length = 0;
  };

  Hyperplane plane;
  Status status = Status::Stopped;
  std::int64_t updates = 0;
  Index passes = 0;
  std::vector<Update> trace{};
  std::optional<Cycle> cycle{};
};

/// From w = 0 and b = 0, over the rows in order: where y f ≤ 0, w += y x and b += y. It is solved
/// after a clean pass, and stopped by a cycle or the limit.
PerceptronRun perceptron(const RowsView& rows, const VectorView& signs, bool intercept,
                         const PerceptronLimits& limits);

}  // namespace hyperplane
