#pragma once

#include <vector>

#include "solvers/squared/active_set.hpp"
#include "solvers/squared/coarse_columns.hpp"

namespace hyperplane {

/// An active set on the columns themselves, by Gram–Schmidt: for wide or ill-conditioned data.
///
/// Few features are looked at in each step, and none is missed. The dual point θ = residual / μ
/// must keep |aⱼᵀθ| ≤ 1 / sizeⱼ, and columns have length 1. So a feature that is some way inside
/// its bound can sleep until θ has travelled that far.
class DesignActiveSet final : public ActiveSet {
 public:
  DesignActiveSet(const SquaredSystem& system, const Design& design);

  Entry nextEntry(double level, double floor) override;
  [[nodiscard]] Certificate certify(const Vector& weights, double level) const override;

 private:
  /// A feature whose correlation, rest + μ · slope, is known exactly on this segment of the path.
  struct Watched {
    Index feature;
    double rest;
    double slope;
  };

  Extension extend(Index feature) override;
  Vector projectOut(Eigen::Ref<Vector> vector) const;
  [[nodiscard]] bool isNoise(Index feature, const Extension& column) const;
  /// Moves θ to this level, and returns the features that were watched until then.
  std::vector<Index> beginSegment(double level);

  const Design& design_;
  CoarseColumns coarse_;
  std::vector<Watched> watched_;
  /// For each feature, the `travelled_` at which it could first reach its bound.
  Vector wakes_;
  std::vector<Index> due_;
  Vector dual_;
  double travelled_ = 0;
  /// The value of `changes_` that `watched_` belongs to.
  Index segment_ = -1;
  /// ‖rest‖ when it was last made orthogonal to the basis.
  double cleanedRest_ = 1;
};

}  // namespace hyperplane
