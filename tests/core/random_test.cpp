#include "data/random.hpp"

#include <gtest/gtest.h>

#include <algorithm>

namespace hyperplane {
namespace {

TEST(Random, MatchesThePublishedSplitMix64Stream) {
  Random random(1234567);
  EXPECT_EQ(random.bits(), 6457827717110365317U);
  EXPECT_EQ(random.bits(), 3203168211198807973U);
}

TEST(Random, NormalsHaveZeroMeanAndUnitVariance) {
  Random random(1);
  Vector sample(20000);
  for (double& value : sample) value = random.normal();
  EXPECT_NEAR(sample.mean(), 0, 0.03);
  EXPECT_NEAR(sample.squaredNorm() / 20000, 1, 0.04);
}

TEST(Random, APermutationHoldsEveryIndexOnce) {
  std::vector<Index> order = Random(2).permutation(6);
  EXPECT_FALSE(std::ranges::is_sorted(order));
  std::ranges::sort(order);
  EXPECT_EQ(order, (std::vector<Index>{0, 1, 2, 3, 4, 5}));
}

}  // namespace
}  // namespace hyperplane
