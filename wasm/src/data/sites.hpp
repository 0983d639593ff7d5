#pragma once

#include <vector>

#include "types.hpp"

namespace hyperplane {

/// The rows of two classes that coincide at one place in the plane.
struct Site {
  double x = 0;
  double y = 0;
  int positives = 0;
  int negatives = 0;

  [[nodiscard]] int surplus() const { return positives - negatives; }
};

/// From one or two columns and y = ±1. They are sorted, so the order of the rows leaves no trace.
std::vector<Site> sitesOf(const RowsView& rows, const VectorView& signs);

/// Divides a coordinate by a power of two, which is exact, near its typical spread. Angles then
/// spread out whatever the units. Returns the factor.
double normalise(std::vector<Site>& sites, double Site::* coordinate);

}  // namespace hyperplane
