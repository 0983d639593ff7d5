#pragma once

#include <cstdint>
#include <vector>

#include "types.hpp"

namespace hyperplane {

/// Unit columns rounded to 16-bit integers, for sure bounds on their products with a vector at a
/// quarter of the memory traffic and eight terms an instruction.
class CoarseColumns {
 public:
  explicit CoarseColumns(const Matrix& columns);

  void setProbe(const Vector& probe);
  /// At least |columnᵀ probe|, and above it by at most about √rows · ‖probe‖ / 16000.
  [[nodiscard]] double bound(Index column) const;

 private:
  Index stride_;
  std::vector<std::int16_t> columns_;
  std::vector<std::int16_t> probe_;
  /// The most that rounding can change an integer product, and what 1 in such a product stands for.
  double slack_;
  double step_ = 0;
};

}  // namespace hyperplane
