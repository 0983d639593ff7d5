#include "progress.hpp"

#include <gtest/gtest.h>

#include <vector>

namespace hyperplane {
namespace {

TEST(Progress, NestsStagesAndNeverFalls) {
  std::vector<double> heard;
  {
    const ProgressListener listener([&](double share) { heard.push_back(share); });
    {
      const ProgressStage second(1, 4);
      reportProgress(1, 2);
      reportProgress(1, 4);
    }
    reportProgress(3, 4);
    reportProgress(1, 1);
  }
  reportProgress(1, 2);
  EXPECT_EQ(heard, (std::vector{0.25, 0.375, 0.75, 1.0}));
}

}  // namespace
}  // namespace hyperplane
