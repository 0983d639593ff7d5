#include "data/limits.hpp"

#include <algorithm>

#include "refuse.hpp"

namespace hyperplane {

void requireWithinLimits(double rows, double columns, std::string_view what) {
  if (columns > maxColumns) {
    refuse("{} is too large: it has {} columns, and the limit is {}", {what, columns, maxColumns});
  }
  if (rows * std::max(columns, 1.0) > maxCells) {
    refuse("{} is too large: it has {} × {} cells, and the limit is {}",
           {what, rows, columns, maxCells});
  }
}

}  // namespace hyperplane
