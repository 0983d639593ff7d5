#pragma once

#include <optional>

#include "data/scaling.hpp"
#include "models/options.hpp"
#include "models/results.hpp"
#include "solvers/convex/task.hpp"

namespace hyperplane {

/// A problem in the coordinates that suit the convex solvers, and the way back. Columns are
/// centred, and a numeric target is centred and scaled to 1. Without a penalty, the columns are
/// scaled too, and replaced by a well-conditioned basis if they are nearly dependent. For the
/// squared loss, a few rows with the same loss stand in for many; on wide data with
/// an L2 penalty, a few columns do.
class ConvexFrame {
 public:
  ConvexFrame(const RowsView& rows, const VectorView& targets, const Problem& problem,
              const Strength& strength);

  /// Moves to another λ. Returns false if that needs other coordinates, and so a new frame.
  bool retune(double lambda);

  [[nodiscard]] const convex::Task& task() const { return task_; }
  [[nodiscard]] bool isPenalised() const { return columnScale_ > 0; }
  /// The λ at which a solution's pull would just balance a norm penalty.
  [[nodiscard]] double balancingLambda(const convex::Solution& solution) const;
  /// The λ at which a squared penalty is about as curved as the loss.
  [[nodiscard]] double ridgeLambda() const;
  /// An amount of the task's objective, as an amount of the problem's.
  [[nodiscard]] double inUnits(double amount) const;
  /// In the data's units. Its λ is left to the caller.
  [[nodiscard]] Fit fitOf(const convex::Solution& solution) const;

 private:
  /// The rows before their columns were compressed, and the factor R of their products.
  struct Wide {
    RowMatrix rows;
    RowMatrix upper;
    double constant;
  };

  void scaleTargets(const VectorView& targets);
  void scaleColumns(const RowsView& rows);
  void changeBasis();
  void compressRows();
  void compressColumns();
  [[nodiscard]] Hyperplane widened(const Wide& wide, const Hyperplane& plane,
                                   const Vector& scores) const;
  /// A gap that holds, if the scaling of vast columns raised the penalty enough to move the
  /// minimum.
  [[nodiscard]] std::optional<double> gapIfOverpenalised(const convex::Solution& solution,
                                                         Vector weights) const;
  /// The penalty's terms for scaled targets and a loss that is summed over rows.
  [[nodiscard]] Penalty::Terms termsAt(double lambda) const;

  Problem problem_;
  Index rowCount_;
  Scaling scaling_;
  Vector divisors_;
  /// A power of two that all columns are divided by, to keep an extreme λ near 1. 0 if unpenalised.
  double columnScale_ = 0;
  double targetCentre_ = 0;
  double targetScale_ = 1;
  /// If the basis is changed: the weights that each new coordinate stands for.
  std::optional<RowMatrix> directions_;
  std::optional<Wide> wide_;
  convex::Task task_;
};

}  // namespace hyperplane
