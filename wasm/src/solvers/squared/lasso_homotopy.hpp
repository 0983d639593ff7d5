#pragma once

#include <memory>
#include <vector>

#include "solvers/squared/active_set.hpp"
#include "solvers/squared/system.hpp"

namespace hyperplane {

/// Follows the minimiser of ‖Av − b‖² + 2μ‖u‖₁ as the level μ falls. It is linear in μ between
/// knots, at each of which one feature enters or leaves (Osborne et al. 2000; Efron et al. 2004).
class LassoHomotopy {
 public:
  struct Change {
    double level;
    Index feature;
    bool enters;
    double sign;
  };

  /// The system must outlive this.
  explicit LassoHomotopy(const SquaredSystem& system);

  /// The levels must fall, within a call and from one call to the next.
  /// Without `certifyAll`, only the last gets a loss and a gap. Every step adds to its error.
  SquaredSolutions solve(const Vector& levels, bool certifyAll = true);
  /// Goes on to where ‖u‖₁ reaches the radius, and sets `level` to there: 0 if it never does.
  SquaredSolutions solveWithin(double radius, double& level);
  /// The knots passed so far.
  [[nodiscard]] const std::vector<Change>& changes() const { return changes_; }

 private:
  /// The end of the current segment: an entry, an exit, or level 0.
  struct Event {
    ActiveSet::Entry entry;
    Index leavingPlace = -1;
    /// How much of the way to level 0 it lies. This stays accurate for a very short segment, as
    /// `entry.level` does for a very long one.
    double share = 1;
  };

  struct Verdict {
    double loss;
    double gap;
    bool solved;
  };

  [[nodiscard]] Event nextExit() const;
  void plan();
  /// False at the end of the path, or at the limit on steps.
  bool passEvent();
  void record(Change change);
  /// Makes `point_` the weights v at this share of the segment.
  void moveTo(double share);
  void dropNegligible(Vector& weights) const;
  [[nodiscard]] Verdict judge(const Vector& weights, double level) const;
  /// These fill in solution k from `point_`, which `certify` may first improve.
  void certify(double level, Index k, SquaredSolutions& result);
  void report(Index k, SquaredSolutions& result) const;

  const SquaredSystem& system_;
  std::unique_ptr<ActiveSet> active_;
  /// Where the segment starts, the active weights v there, and their change down to level 0.
  double level_;
  Vector weights_;
  Vector direction_;
  Vector point_;
  Event event_;
  Index stepsLeft_;
  std::vector<Change> changes_;
};

}  // namespace hyperplane
