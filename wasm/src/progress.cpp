#include "progress.hpp"

#include <algorithm>
#include <utility>

namespace hyperplane {
namespace {

struct Tracker {
  std::function<void(double)> listener;
  double start = 0;
  double width = 1;
  double reported = 0;
};

Tracker& tracker() {
  thread_local Tracker instance;
  return instance;
}

double shareDone(Index done, Index total) {
  return tracker().start + tracker().width * static_cast<double>(done) / static_cast<double>(total);
}

}  // namespace

void reportProgress(Index done, Index total) {
  Tracker& state = tracker();
  if (!state.listener || total <= 0) return;
  constexpr double smallestStep = 0.005;
  const double share = std::min(1.0, shareDone(done, total));
  if (share < std::min(1.0, state.reported + smallestStep) || state.reported == 1) return;
  state.reported = share;
  state.listener(share);
}

ProgressStage::ProgressStage(Index index, Index count)
    : outerStart_(tracker().start), outerWidth_(tracker().width) {
  reportProgress(index, count);
  tracker().start = shareDone(index, count);
  tracker().width /= static_cast<double>(count);
}

ProgressStage::~ProgressStage() {
  tracker().start = outerStart_;
  tracker().width = outerWidth_;
}

ProgressListener::ProgressListener(std::function<void(double)> listener) {
  tracker() = {.listener = std::move(listener)};
}

ProgressListener::~ProgressListener() {
  tracker() = {};
}

}  // namespace hyperplane
