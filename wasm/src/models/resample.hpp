#pragma once

#include <cstdint>
#include <functional>

#include "types.hpp"

namespace hyperplane {

struct Refits {
  /// A row for each resample.
  RowMatrix weights;
  /// Each weight's standard deviation over the resamples (divisor count − 1).
  Vector deviations;
};

using FitWeights = std::function<Vector(const RowsView& x, const VectorView& y)>;

/// The bootstrap: fits `count` samples of m rows, drawn with replacement. Which rows are drawn
/// depends only on m and the seed, so two models can be compared on the same resamples.
Refits refitResamples(const RowsView& x, const VectorView& y, Index count, std::uint64_t seed,
                      const FitWeights& fit);

}  // namespace hyperplane
