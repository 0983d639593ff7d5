#pragma once

#include <optional>
#include <vector>

#include "models/learner.hpp"
#include "models/results.hpp"

namespace hyperplane {

/// An SVM's rows, as seen from its margin.
struct Support {
  /// The rows with y f ≤ 1.
  std::vector<int> vectors;
  /// max(0, 1 − y f) for each row.
  Vector slacks;
  /// 1/‖w‖₂, unless w = 0.
  std::optional<double> margin;
  /// Of the form ½‖w‖² + C Σ slacks, if the objective has it.
  std::optional<double> c;
};

/// The perceptron makes at most (R/γ)² updates. Rows are extended by a 1 if there is an intercept.
struct MistakeBound {
  struct Separation {
    /// γ, the unit vector that has this margin, and (R/γ)².
    double margin = 0;
    Hyperplane direction;
    double limit = 0;
  };

  /// R, the length of the longest row.
  double radius = 0;
  std::optional<Separation> separation{};
};

/// One fitted hyperplane, with what its kind of model has to tell.
struct Member {
  Fit fit;
  double objective = 0;
  Contest contest{};
  /// The rows that it was trained on, unless all. Row numbers below count within them.
  std::optional<std::vector<int>> rows{};
  /// Classifiers: how many rows have y f ≤ 0.
  Index mistakes = 0;
  std::optional<Support> support{};
  /// The prototype's class means.
  std::optional<RowMatrix> means{};
  std::optional<PerceptronRun> run{};
  std::optional<MistakeBound> bound{};
};

/// Chooses the solver for one hyperplane. The arguments must be valid.
Member fitMember(const Task& task, const Learner& learner, const Strength& strength);

}  // namespace hyperplane
