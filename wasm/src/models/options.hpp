#pragma once

#include <optional>

#include "objective/loss.hpp"
#include "objective/penalty.hpp"
#include "types.hpp"

namespace hyperplane {

/// Minimise loss + λ · penalty over w and b, for a λ that is given separately.
struct Problem {
  Loss loss = Loss::Squared;
  Penalty penalty{};
  bool intercept = true;
  /// The penalty applies to each weight times its column's standard deviation (divisor m).
  bool standardize = false;
};

/// How hard one fit is penalised: by λ, or by the constraint ‖w‖ ≤ radius, which overrides it.
struct Strength {
  double lambda = 0;
  std::optional<double> radius{};
};

}  // namespace hyperplane
