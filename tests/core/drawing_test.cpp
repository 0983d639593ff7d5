#include <gtest/gtest.h>

#include <cmath>

#include "data/shapes.hpp"
#include "drawing/outlines.hpp"
#include "drawing/surface.hpp"
#include "solvers/descent.hpp"

namespace hyperplane {
namespace {

const Penalty noPenalty{};
const Penalty lasso{.kind = Penalty::Kind::L1};

/// ((b − 1 − w + 2)² + (b − 1 + w − 2)²)/2 = (w − 2)² + (b − 1)², plus the penalty.
Landscape roundBowl(const Penalty& penalty = noPenalty, double lambda = 0) {
  return {RowMatrix{{-1}, {1}}, Vector{{-1, 3}}, true, Loss::Squared, penalty, lambda};
}

Landscape classifier(Loss loss, Index rows) {
  const Dataset data = sample("overlapping", {.size = rows});
  const Vector signs = 2 * data.y.array() - 1;
  return {data.x, signs, false, loss, noPenalty, 0};
}

TEST(Landscape, GradientsMatchFiniteDifferencesAndRowsAverageToThem) {
  const Vector point{{0.3, -0.7}};
  for (const Landscape& landscape :
       {roundBowl({.kind = Penalty::Kind::Elastic}, 2), classifier(Loss::Logistic, 9),
        classifier(Loss::Hinge, 9), classifier(Loss::Perceptron, 9)}) {
    const Vector gradient = landscape.lossGradient(point) + landscape.penaltyGradient(point);
    for (const Index j : {0, 1}) {
      const Vector nudge = 1e-6 * Vector::Unit(2, j);
      const double rise = landscape.value(point + nudge) - landscape.value(point - nudge);
      EXPECT_NEAR(gradient[j], rise / 2e-6, 1e-6);
    }
    Vector sum = Vector::Zero(2);
    for (Index i = 0; i < landscape.rows(); ++i) sum += landscape.rowGradient(point, i);
    EXPECT_TRUE((sum / landscape.rows()).isApprox(landscape.lossGradient(point)));
  }
}

TEST(Descent, ShrinksTheErrorByOneMinusTwiceTheStepOnARoundBowl) {
  const Descent run = descend(roundBowl(), Vector{{0, 0}}, {.stepSize = 0.1, .steps = 20});
  EXPECT_NEAR(run.points(20, 0), 2 - 2 * std::pow(0.8, 20), 1e-13);
  EXPECT_NEAR(run.objectives[20], 5 * std::pow(0.8, 40), 1e-13);
  EXPECT_FALSE(run.diverged);
}

TEST(Descent, DivergesJustPastTheCriticalStepAndStaysFinite) {
  for (const double step : {0.999, 1.001, 5.0, 1e300}) {
    const Descent run = descend(roundBowl(), Vector{{0, 0}}, {.stepSize = step});
    EXPECT_EQ(run.diverged, step > 1) << step;
    EXPECT_TRUE(run.points.allFinite() && run.objectives.allFinite());
  }
}

TEST(Descent, AStochasticRunThatClimbsUnevenlyHasDivergedToo) {
  const Dataset data = sample("line", {});
  const Landscape landscape(data.x, data.y, true, Loss::Squared, noPenalty, 0);
  int climbs = 0;
  for (int thousandths = 100; thousandths < 300; thousandths += 5) {
    const Descent run = descend(landscape, Vector{{1, 1}},
                                {.rule = DescentRule::Stochastic, .stepSize = thousandths / 1e3});
    if (run.objectives.size() <= 100 || run.objectives[100] < 1e6) continue;
    ++climbs;
    EXPECT_TRUE(run.diverged) << thousandths;
  }
  EXPECT_GT(climbs, 0);
}

TEST(Descent, OnlyTheProximalStepLandsOnZero) {
  for (const auto rule : {DescentRule::Plain, DescentRule::Stochastic, DescentRule::Proximal}) {
    const Descent run =
        descend(roundBowl(lasso, 5), Vector{{3, 3}}, {.rule = rule, .stepSize = 0.07});
    EXPECT_EQ(run.points(100, 0) == 0, rule == DescentRule::Proximal);
    EXPECT_NEAR(run.points(100, 0), 0, 1);
    EXPECT_FALSE(run.diverged);
  }
}

TEST(Descent, StochasticStepsThatShrinkReachTheMinimum) {
  const Descent run =
      descend(roundBowl(lasso, 1), Vector{{-3, 3}},
              {.rule = DescentRule::Stochastic, .stepSize = 0.2, .decay = 0.1, .steps = 2000});
  EXPECT_NEAR(run.points(2000, 0), 1.5, 0.01);
  EXPECT_NEAR(run.points(2000, 1), 1, 0.01);
}

TEST(Surface, InterpolatesTheSquaredLossExactlyAndKeepsThePenaltysKink) {
  const RowMatrix values = surface(roundBowl(lasso, 3), {{-4, 0}, {4, 8}, 9}, 4);
  for (int b = 0; b <= 8; ++b) {
    for (int w = -4; w <= 4; ++w) {
      EXPECT_NEAR(values(b, w + 4), (w - 2) * (w - 2) + (b - 1) * (b - 1) + 3 * std::abs(w), 1e-12);
    }
  }
}

TEST(Surface, InterpolatesALongSumClosely) {
  const Landscape landscape = classifier(Loss::Logistic, 100);
  const Lattice lattice{{-2, -2}, {2, 2}, 40};
  const RowMatrix exact = surface(landscape, lattice, 40);
  EXPECT_LT((surface(landscape, lattice, 20) - exact).cwiseAbs().maxCoeff(),
            0.002 * exact.maxCoeff());
}

TEST(Slice, RisesAboveItsChordOnlyForTheZeroOneLoss) {
  for (const Loss loss : {Loss::Logistic, Loss::Hinge, Loss::Perceptron, Loss::ZeroOne}) {
    const Slice cut = slice(classifier(loss, 30), Vector{{-2, 1}}, Vector{{1, -2}}, 50);
    EXPECT_EQ(cut.excess > 0, loss == Loss::ZeroOne);
    EXPECT_EQ(cut.chord[0], cut.values[0]);
    EXPECT_EQ(cut.chord[49], cut.values[49]);
  }
}

TEST(LossCurve, DrawsTheLogisticLossInBaseTwo) {
  EXPECT_DOUBLE_EQ(lossCurve(Loss::Logistic, Vector{{0}})[0], 1);
  EXPECT_EQ(lossCurve(Loss::Hinge, Vector{{-1, 2}}), (Vector{{2, 0}}));
  EXPECT_EQ(lossCurve(Loss::Squared, Vector{{-3}})[0], 9);
}

TEST(Ball, EveryPointHasTheNormAndTheSquareHasItsCorner) {
  for (const double p : {0.1, 0.5, 1.0, 2.0, 7.0}) {
    const Vector sums = ballOutline(p, 3).array().abs().pow(p).rowwise().sum();
    EXPECT_NEAR(sums.minCoeff(), std::pow(3, p), 1e-9);
    EXPECT_NEAR(sums.maxCoeff(), std::pow(3, p), 1e-9);
  }
  const RowMatrix square = ballOutline(infinity, 3);
  EXPECT_NEAR(square.rowwise().sum().maxCoeff(), 6, 1e-12);
}

TEST(Bowl, ContoursAreLevelSetsOfTheSquaredLoss) {
  const RowMatrix x{{1, 2}, {3, 1}, {-1, 0.5}};
  const Eigen::Vector2d centre(1, -2);
  const Vector y = x.lazyProduct(centre);
  const Landscape landscape(x, y, false, Loss::Squared, noPenalty, 0);
  const RowMatrix outline = Bowl(x, false, 0).contour(centre, 1.7);
  for (const auto& point : outline.rowwise()) EXPECT_NEAR(landscape.value(point), 1.7, 1e-12);
}

TEST(Bowl, LambdaGivesCopiedColumnsAFiniteConditionNumber) {
  const RowMatrix copies{{4, 4}, {6, 6}};
  EXPECT_TRUE(std::isinf(Bowl(copies, true, 0).conditionNumber()));
  EXPECT_TRUE(Bowl(copies, true, 0).contour({0, 0}, 1).allFinite());
  EXPECT_NEAR(Bowl(copies, true, 0.5).conditionNumber(), 5, 1e-12);
}

}  // namespace
}  // namespace hyperplane
