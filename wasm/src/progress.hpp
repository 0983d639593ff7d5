#pragma once

#include <functional>

#include "types.hpp"

namespace hyperplane {

/// Says that `done` of the `total` steps of the current stage are finished. It costs next to
/// nothing without a listener. A listener may cancel by throwing, so callers must unwind cleanly.
void reportProgress(Index done, Index total);

/// While it lives, progress is reported within step `index` of `count` of the enclosing stage.
class ProgressStage {
 public:
  ProgressStage(Index index, Index count);
  ~ProgressStage();
  ProgressStage(const ProgressStage&) = delete;
  ProgressStage& operator=(const ProgressStage&) = delete;

 private:
  double outerStart_;
  double outerWidth_;
};

/// While it lives, `listener` hears the share of the whole call that is done. It never falls.
class ProgressListener {
 public:
  explicit ProgressListener(std::function<void(double)> listener);
  ~ProgressListener();
  ProgressListener(const ProgressListener&) = delete;
  ProgressListener& operator=(const ProgressListener&) = delete;
};

}  // namespace hyperplane
