#pragma once

#include <array>
#include <vector>

#include "data/sites.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {

/// Rises from 0 to 2 as the direction of a line turns from 0 to π.
template <class Number>
Number turnOf(Number dx, Number dy) {
  return 1 - dx / (simd::abs(dx) + dy);
}

/// Bounds the surplus on the left of a line that turns about a pivot. It counts the sites by sector
/// of directions, which takes no sort.
class Sectors {
 public:
  struct Bounds {
    int lowest;
    int highest;
  };

  explicit Sectors(const std::vector<Site>& sites);
  Bounds about(const Site& pivot);

 private:
  /// The sites, field by field, padded to an even count.
  std::vector<double> xs_;
  std::vector<double> ys_;
  std::vector<int> surpluses_;
  /// How much the surplus falls, and rises, within each sector.
  std::vector<std::array<int, 2>> changes_;
};

}  // namespace hyperplane
