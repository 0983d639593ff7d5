#pragma once

#include <vector>

#include "solvers/squared/active_set.hpp"
#include "solvers/squared/screen.hpp"

namespace hyperplane {

/// An active set on the columns themselves, by Gram–Schmidt: for wide or ill-conditioned data.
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
  void beginSegment(double level);
  void probe(double level);

  const Design& design_;
  Screen screen_;
  /// The features that the screen could not clear, on this segment down to the level `probed_`,
  /// which is NaN until the first segment begins.
  std::vector<Watched> watched_;
  double probed_ = NAN;
  /// The next probe, as a share of the level at which the segment starts.
  double reach_ = 0;
  /// ‖rest‖ when it was last made orthogonal to the basis.
  double cleanedRest_ = 1;
};

}  // namespace hyperplane
