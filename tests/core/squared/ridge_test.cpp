#include <gtest/gtest.h>

#include <cmath>

#include "problems.hpp"

namespace hyperplane::squared {
namespace {

using Kind = Penalty::Kind;

Fit leastSquares(const Data& data, bool intercept = true) {
  return fitSquared(data.x, data.y, problemWith(Kind::None, intercept), {});
}

double distance(const Vector& actual, const Vector& expected) {
  return (actual - expected).stableNorm() / (expected.stableNorm() + 1e-6);
}

TEST(LeastSquares, MatchesExtendedPrecisionInEachWeight) {
  forEachProblem({tall, mixedUnits}, 40, Kind::None, [](const Data& data, const Problem& problem) {
    const Fit fit = fitSquared(data.x, data.y, problem, {});
    const Hyperplane expected = referenceRidge(data, problem, 0);
    for (Index j = 0; j < data.x.cols(); ++j) {
      EXPECT_NEAR(fit.plane.weights[j] / expected.weights[j], 1, 1e-10);
    }
    EXPECT_NEAR(fit.error / meanSquaredError(data, expected), 1, 1e-11);
    EXPECT_EQ(fit.rank, data.x.cols());
    EXPECT_LT(fit.gap.value_or(1), 1e-20);
  });
}

TEST(LeastSquares, IsTheLimitOfRidgeOnDependentOrWideData) {
  forEachProblem({wide, integerGrid, dummies}, 60, Kind::None,
                 [](const Data& data, const Problem& problem) {
                   const Fit fit = fitSquared(data.x, data.y, problem, {});
                   const Hyperplane limit = referenceRidge(data, problem, 1e-11);
                   EXPECT_LT((fit.plane.weights - limit.weights).norm(), 1e-5);
                 });
}

TEST(LeastSquares, KeepsTheDigitsOfQrOnNearlyCollinearColumns) {
  for (const double nearness : {1e-1, 3e-3, 1e-5, 1e-8}) {
    Random random(1);
    Data data = gaussian(random, 300, 3);
    data.x.col(2) = data.x.col(0) + nearness * data.x.col(2);
    const Vector expected = referenceRidge(data, problemWith(Kind::None), 0).weights;
    EXPECT_LT(distance(leastSquares(data).plane.weights, expected), 1e-14 / nearness);
  }
}

TEST(LeastSquares, GivesTheRankOfTheCentredColumns) {
  Random random(1);
  EXPECT_EQ(leastSquares(gaussian(random, 6, 20)).rank, 5);
  EXPECT_EQ(leastSquares(gaussian(random, 6, 20), false).rank, 6);
  EXPECT_EQ(leastSquares(gaussian(random, 1, 3)).rank, 0);
  forEachProblem({timestamps}, 20, Kind::None, [](Data data, const Problem& problem) {
    EXPECT_EQ(fitSquared(data.x, data.y, problem, {}).rank, 4);
    data.x.col(2) = data.x.col(1) - data.x.col(0);
    EXPECT_EQ(fitSquared(data.x, data.y, problem, {}).rank, 3);
  });

  Data temperatures = gaussian(random, 50, 2);
  temperatures.x.col(1) = temperatures.x.col(0).array() + 273.15;
  const Fit fit = leastSquares(temperatures);
  EXPECT_EQ(fit.rank, 1);
  EXPECT_NEAR(fit.plane.weights[0], fit.plane.weights[1], 1e-12);
}

TEST(LeastSquares, DoesNotTakeTheNoiseOfAHugeCopyForATinyColumn) {
  Random random(2);
  Data data = gaussian(random, 30, 3);
  data.x.col(1) = data.x.col(0) *= 1e20;
  data.x.col(2) *= 1e-20;
  data.y = 4e-20 * data.x.col(0) + 3e20 * data.x.col(2);
  const Fit fit = leastSquares(data);
  EXPECT_EQ(fit.rank, 2);
  EXPECT_NEAR(fit.plane.weights[0], 2e-20, 1e-33);
  EXPECT_NEAR(fit.plane.weights[1], 2e-20, 1e-33);
  EXPECT_NEAR(fit.plane.weights[2], 3e20, 1e7);
}

TEST(LeastSquares, IgnoresAConstantColumnUnlessItStandsInForTheIntercept) {
  Data data{RowMatrix{{0.3, 1}, {0.1 + 0.2, 2}, {0.3, 3}, {0.3, 4}, {0.3, 5}}, Vector(5)};
  data.y << 5, 7, 9, 11, 13;
  EXPECT_EQ(leastSquares(data).plane.weights[0], 0);
  EXPECT_NEAR(leastSquares(data).plane.bias, 3, 1e-13);
  EXPECT_NEAR(leastSquares(data, false).plane.weights[0], 10, 1e-12);
}

TEST(LeastSquares, RefusesWhatItCannotRepresent) {
  Random random(1);
  for (const Index rows : {3, 30}) {
    const Data data = gaussian(random, rows, 4);
    Data bad = data;
    bad.x(2, 1) = NAN;
    EXPECT_THROW(leastSquares(bad), InputError);
    bad = {data.x * 1e-200, data.y * 1e200};
    EXPECT_THROW(leastSquares(bad), InputError);
  }
}

TEST(Ridge, PathsAndSingleFitsMatchExtendedPrecision) {
  const Vector lambdas{{1e9, 10, 0.1, 1e-3, 1e-6}};
  const auto check = [&](const Data& data, const Problem& problem) {
    const Path path = squaredPath(data.x, data.y, problem, lambdas);
    for (Index k = 0; k < lambdas.size(); ++k) {
      const Hyperplane expected = referenceRidge(data, problem, lambdas[k]);
      const Fit fit = fitSquared(data.x, data.y, problem, {lambdas[k]});
      EXPECT_LT(distance(path.weights.col(k), expected.weights), 1e-7);
      EXPECT_LT(distance(fit.plane.weights, expected.weights), 1e-7);
      EXPECT_LT(optimalityError(data, problem, lambdas[k], fit.plane), 1e-8);
      EXPECT_NEAR(path.errors[k], meanSquaredError(data, expected), 1e-8 * (1 + path.errors[k]));
    }
  };
  forEachProblem({tall, wide, integerGrid, dummies, mixedUnits, polynomial}, 24, Kind::L2, check);
}

TEST(Ridge, ReachesTheMinimumOnPolynomialsAndTimestampsAtATinyLambda) {
  forEachProblem(
      {polynomial, timestamps}, 20, Kind::L2, [](const Data& data, const Problem& problem) {
        const Fit fit = fitSquared(data.x, data.y, problem, {1e-12});
        const double least = objective(data, problem, 1e-12, referenceRidge(data, problem, 1e-12));
        EXPECT_LT(objective(data, problem, 1e-12, fit.plane), least * (1 + 1e-10));
        EXPECT_LT(fit.gap.value_or(1), 1e-10 * least);
      });
}

TEST(Ridge, TheDefaultPathOfWideDataRunsFromZeroToLeastSquares) {
  Random random(3);
  const Data data = gaussian(random, 90, 200);
  const Problem problem = problemWith(Kind::L2);
  const Path path = squaredPath(data.x, data.y, problem, {});
  const Vector end = leastSquares(data).plane.weights;
  EXPECT_LT(path.weights.col(0).norm(), 0.01 * end.norm());
  EXPECT_LT(distance(path.weights.rightCols(1), end), 0.01);
  for (Index k = 0; k < path.lambdas.size(); k += 9) {
    const Hyperplane plane{path.weights.col(k), path.biases[k]};
    EXPECT_LT(optimalityError(data, problem, path.lambdas[k], plane), 1e-12);
  }
}

TEST(Ridge, ARadiusFindsTheEquivalentLambda) {
  const auto check = [](const Data& data, const Problem& problem) {
    const auto within = [&](double radius) {
      return fitSquared(data.x, data.y, problem, {.radius = radius});
    };
    const Fit free = fitSquared(data.x, data.y, problem, {0});
    const double norm = free.plane.weights.cwiseProduct(free.scales).stableNorm();
    EXPECT_EQ(within(2 * norm).lambda, 0);
    EXPECT_TRUE(within(0).plane.weights.isZero(0));
    if (norm == 0) return;
    const Fit fit = within(norm / 3);
    EXPECT_NEAR(fit.plane.weights.cwiseProduct(fit.scales).stableNorm() / norm, 1.0 / 3, 1e-9);
    EXPECT_LT(optimalityError(data, problem, fit.lambda, fit.plane), 1e-8);
  };
  forEachProblem({tall, wide, dummies, mixedUnits, polynomial}, 8, Kind::L2, check);
}

TEST(Ridge, RefusesARadiusWhoseLambdaCannotBeRepresented) {
  Random random(1);
  const Data data = gaussian(random, 20, 2);
  for (const double unit : {1e-200, 1e200}) {
    EXPECT_THROW(fitSquared(data.x * unit, data.y, problemWith(Kind::L2), {.radius = 1e-3 / unit}),
                 InputError);
  }
}

}  // namespace
}  // namespace hyperplane::squared
