#include "solvers/perceptron.hpp"

#include <gtest/gtest.h>

#include "data/random.hpp"
#include "models/fit.hpp"

namespace hyperplane {
namespace {

TEST(Perceptron, FollowsARunWorkedOnPaper) {
  const RowMatrix rows{{1, 2}, {2, 0}};
  const PerceptronRun run = perceptron(rows, Vector{{1, -1}}, true, {.trace = 10});
  EXPECT_EQ(run.status, Status::Solved);
  EXPECT_EQ(run.passes, 2);
  ASSERT_EQ(run.trace.size(), 2U);
  EXPECT_EQ(run.trace[0].plane.weights, (Vector{{1, 2}}));
  EXPECT_EQ(run.trace[0].plane.bias, 1);
  EXPECT_EQ(run.trace[1].row, 1);
  EXPECT_EQ(run.plane.weights, (Vector{{-1, 2}}));
  EXPECT_EQ(run.plane.bias, 0);
}

TEST(Perceptron, ReportsACycleThatReallyRepeats) {
  const RowMatrix rows{{0, 0}, {1, 1}, {0, 1}, {1, 0}, {3, 1}};
  const Vector signs{{1, 1, -1, -1, 1}};
  const PerceptronRun run = perceptron(rows, signs, true, {});
  EXPECT_EQ(run.status, Status::Stopped);
  const auto [start, length] = run.cycle.value_or(PerceptronRun::Cycle{});
  ASSERT_GT(length, 0);
  const Hyperplane earlier = perceptron(rows, signs, true, {.passes = start}).plane;
  EXPECT_EQ(run.passes, start + length);
  EXPECT_EQ(run.plane.weights, earlier.weights);
  EXPECT_EQ(run.plane.bias, earlier.bias);
}

TEST(Perceptron, StaysWithinItsMistakeBound) {
  Random random(1);
  for (int trial = 0; trial < 20; ++trial) {
    RowMatrix rows(30, 3);
    Targets targets{Vector(30), {"a", "b"}};
    for (Index i = 0; i < rows.rows(); ++i) {
      targets.values[i] = static_cast<double>(i % 2);
      for (double& value : rows.row(i)) value = random.normal();
      rows(i, 0) = 1 + (i % 2 == 0 ? -1 : 1) * (0.1 + std::abs(rows(i, 0)));
    }
    const Learner learner{.problem = {.loss = Loss::ZeroOne},
                          .method = Method::Perceptron,
                          .perceptron = {.trace = 1}};
    const Member member = fit(rows, targets, learner, {}).members.front();
    const auto best =
        member.bound.value_or(MistakeBound{}).separation.value_or(MistakeBound::Separation{});
    // The vector (1, 0, 0, −1) / √2 has this margin, so the best has no less.
    ASSERT_GE(best.margin, 0.1 / std::sqrt(2));
    EXPECT_EQ(member.mistakes, 0);
    EXPECT_LE(member.run.value_or(PerceptronRun{}).updates, best.limit);
    EXPECT_NEAR(std::hypot(best.direction.weights.norm(), best.direction.bias), 1, 1e-12);
  }
}

}  // namespace
}  // namespace hyperplane
