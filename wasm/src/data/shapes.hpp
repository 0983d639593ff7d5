#pragma once

#include <cstdint>
#include <string_view>

#include "data/synthetic.hpp"

namespace hyperplane {

struct SampleOptions {
  Index size = 30;
  /// The standard deviation of the jitter that is added to the shape.
  double noise = 0.5;
  /// For `separable`: no point is nearer than this to the dividing line.
  double margin = 0.8;
  /// For `blobs` and `row`.
  Index classes = 3;
  std::uint64_t seed = 0;
};

/// Points of a named shape, inside the window [−5, 5] and rounded to hundredths. Each point draws
/// from its own stream, so a larger size extends the same sample. Classes count from 0.
Dataset sample(std::string_view name, const SampleOptions& options);

}  // namespace hyperplane
