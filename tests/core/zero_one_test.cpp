#include "solvers/zero_one.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "data/random.hpp"

namespace hyperplane {
namespace {

struct Sample {
  RowMatrix rows;
  Vector signs;
};

/// Whole coordinates from −reach to reach, so that points repeat and line up.
Sample gridSample(Random& random, Index count, Index columns, Index reach) {
  Sample sample{RowMatrix(count, columns), Vector(count)};
  for (Index i = 0; i < count; ++i) {
    for (Index j = 0; j < columns; ++j) {
      sample.rows(i, j) = static_cast<double>(random.below(2 * reach + 1) - reach);
    }
    sample.signs[i] = sample.rows(i, 0) + 3 * random.normal() > 0 ? 1 : -1;
  }
  return sample;
}

int mistakesOf(const Sample& sample, double wx, double wy, double bias) {
  int mistakes = 0;
  for (Index i = 0; i < sample.rows.rows(); ++i) {
    const double second = sample.rows.cols() > 1 ? sample.rows(i, 1) : 0;
    mistakes += !(sample.signs[i] * (wx * sample.rows(i, 0) + wy * second + bias) > 0);
  }
  return mistakes;
}

int mistakesFound(const Sample& sample, bool intercept = true) {
  const auto [weights, bias] = fewestMistakes(sample.rows, sample.signs, intercept);
  EXPECT_TRUE(intercept || bias == 0);
  return mistakesOf(sample, weights[0], weights.size() > 1 ? weights[1] : 0, bias);
}

/// Between two neighbouring directions of a grid lies their sum, so these normals find every split.
int fewestOnGrid(const Sample& sample, int reach, bool intercept) {
  int fewest = mistakesOf(sample, 0, 0, 0);
  for (int wx = -4 * reach; wx <= 4 * reach; ++wx) {
    for (int wy = -4 * reach; wy <= 4 * reach; ++wy) {
      const int span = intercept ? (std::abs(wx) + std::abs(wy)) * reach + 1 : 0;
      if (!intercept) fewest = std::min(fewest, mistakesOf(sample, wx, wy, 0));
      for (int b = -span; b < span; ++b) {
        fewest = std::min(fewest, mistakesOf(sample, wx, wy, b + 0.5));
      }
    }
  }
  return fewest;
}

/// With no three points in line, the best line passes by two of them, which go either way.
int fewestByPairs(const Sample& sample) {
  const Index count = sample.rows.rows();
  int fewest = static_cast<int>(count);
  for (Index a = 0; a < count; ++a) {
    for (Index b = 0; b < count; ++b) {
      if (a == b) continue;
      const double dx = sample.rows(b, 0) - sample.rows(a, 0);
      const double dy = sample.rows(b, 1) - sample.rows(a, 1);
      int mistakes = 0;
      for (Index i = 0; i < count; ++i) {
        const double side = dx * (sample.rows(i, 1) - sample.rows(a, 1)) -
                            dy * (sample.rows(i, 0) - sample.rows(a, 0));
        mistakes += i != a && i != b && sample.signs[i] * side <= 0;
      }
      fewest = std::min(fewest, mistakes);
    }
  }
  return fewest;
}

TEST(ZeroOne, MatchesBruteForceOnGridsWithRepeatedAndCollinearPoints) {
  Random random(1);
  for (int trial = 0; trial < 160; ++trial) {
    const bool intercept = trial % 4 != 0;
    const Sample sample = gridSample(random, 1 + random.below(24), trial % 5 == 0 ? 1 : 2, 2);
    EXPECT_EQ(mistakesFound(sample, intercept), fewestOnGrid(sample, 2, intercept)) << trial;
  }
}

TEST(ZeroOne, MatchesBruteForceInGeneralPosition) {
  Random random(2);
  for (int trial = 0; trial < 30; ++trial) {
    Sample sample = gridSample(random, 3 + random.below(60), 2, 3);
    for (double& value : sample.rows.reshaped()) value += random.normal();
    EXPECT_EQ(mistakesFound(sample), fewestByPairs(sample)) << trial;
  }
}

TEST(ZeroOne, IsNotMisledByUnitsOffsetsOrRoundedCollinearity) {
  Random random(3);
  for (int trial = 0; trial < 100; ++trial) {
    const Sample sample = gridSample(random, 40, 2, 3);
    const int fewest = mistakesFound(sample);
    for (const auto& [xUnit, yUnit, offset] :
         {std::tuple(0.1, 0.3, 0.7), {1e-20, 1e20, 0.0}, {1.0, 1.0, 1.7e9}, {1e300, 1e-300, 0.0}}) {
      Sample moved = sample;
      moved.rows.col(0) = sample.rows.col(0).array() * xUnit + offset;
      moved.rows.col(1) = sample.rows.col(1).array() * yUnit - offset;
      EXPECT_EQ(mistakesFound(moved), fewest) << trial << " " << xUnit;
    }
  }
}

TEST(ZeroOne, GivesTheSameLineForAnyRowOrderAndEitherNaming) {
  Random random(4);
  for (int trial = 0; trial < 50; ++trial) {
    const Sample sample = gridSample(random, 15, 2, 2);
    const Hyperplane plane = fewestMistakes(sample.rows, sample.signs, true);
    const RowMatrix reversed = sample.rows.colwise().reverse();
    const Hyperplane other = fewestMistakes(reversed, -sample.signs.reverse(), true);
    EXPECT_EQ(other.weights, -plane.weights);
    EXPECT_EQ(other.bias, -plane.bias);
  }
}

TEST(ZeroOne, RefusesThreeColumns) {
  EXPECT_THROW(fewestMistakes(RowMatrix::Zero(2, 3), Vector::Ones(2), true), InputError);
}

}  // namespace
}  // namespace hyperplane
