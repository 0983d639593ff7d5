#pragma once

#include <vector>

#include "models/predict.hpp"

namespace hyperplane {

inline constexpr int maxRegionClasses = 20;

using Corner = Eigen::Vector2d;
/// Convex, anticlockwise.
using Polygon = std::vector<Corner>;

/// A classifier's decisions in the plane of its two features, as exact shapes.
struct Regions {
  struct Cell {
    Polygon polygon;
    int winner = 0;
    Ambiguity ambiguity = Ambiguity::None;
  };

  /// They tile the box.
  std::vector<Cell> cells;
  /// The segments, as two corners, across which the winner changes.
  std::vector<Polygon> borders;
};

/// Within the box from `low` to `high`.
Regions regionsOf(const Predictor& predictor, const Corner& low, const Corner& high);

}  // namespace hyperplane
