#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "problems.hpp"
#include "progress.hpp"

namespace hyperplane::squared {
namespace {

using Kind = Penalty::Kind;

Hyperplane planeAt(const Path& path, Index k) {
  return {path.weights.col(k), path.biases[k]};
}

void expectOptimal(const Data& data, const Problem& problem, const Path& path, double tolerance) {
  EXPECT_EQ(path.status, Status::Solved);
  for (Index k = 0; k < path.lambdas.size(); ++k) {
    ASSERT_LT(optimalityError(data, problem, path.lambdas[k], planeAt(path, k)), tolerance) << k;
    ASSERT_NEAR(path.errors[k], meanSquaredError(data, planeAt(path, k)),
                tolerance * (1 + path.errors[0]));
  }
}

/// Between knots, the features that have entered and not left are exactly those with weight.
void expectKnotsTellTheSupport(const Data& data, const Problem& problem,
                               const std::vector<Knot>& knots) {
  std::vector<double> lambdas;
  std::vector<std::set<Index>> supports;
  std::set<Index> active;
  for (std::size_t k = 0; k < knots.size(); ++k) {
    const Index feature = knots[k].feature;
    ASSERT_TRUE(knots[k].enters ? active.insert(feature).second : active.erase(feature) == 1);
    const double next = k + 1 < knots.size() ? knots[k + 1].lambda : 0;
    ASSERT_LE(next, knots[k].lambda);
    if (next == knots[k].lambda) continue;
    lambdas.push_back((knots[k].lambda + next) / 2);
    supports.push_back(active);
  }
  if (lambdas.empty()) return;
  const Path path =
      squaredPath(data.x, data.y, problem, Vector::Map(lambdas.data(), std::ssize(lambdas)));
  expectOptimal(data, problem, path, 1e-10);
  for (Index k = 0; k < path.lambdas.size(); ++k) {
    for (Index j = 0; j < data.x.cols(); ++j) {
      ASSERT_EQ(path.weights(j, k) != 0, supports[k].contains(j)) << "segment " << k;
    }
  }
}

void expectWholePath(const Data& data, const Problem& problem) {
  const Path path = squaredPath(data.x, data.y, problem, {});
  EXPECT_TRUE(path.weights.col(0).isZero(0));
  EXPECT_EQ(path.lambdas.tail(1)[0], 0);
  expectOptimal(data, problem, path, 1e-10);
  expectKnotsTellTheSupport(data, problem, path.knots);
}

TEST(Lasso, SoftThresholdsOrthogonalColumnsAndReportsATie) {
  const Data data{RowMatrix{{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}},
                  Vector{{1, 3, -5, 1}}};
  // y = 2 x₀ − 2 x₁ + x₂, and each weight moves towards 0 by λ/2.
  const Path path = squaredPath(data.x, data.y, problemWith(Kind::L1), Vector{{3, 1}});
  EXPECT_LT((path.weights - Matrix{{0.5, 1.5}, {-0.5, -1.5}, {0, 0.5}}).norm(), 1e-14);
  ASSERT_EQ(path.knots.size(), 3U);
  EXPECT_NEAR(path.knots[0].lambda, 4, 1e-14);
  EXPECT_EQ(path.knots[1].lambda, path.knots[0].lambda);
  EXPECT_NEAR(path.knots[2].lambda, 2, 1e-14);
}

TEST(Lasso, IsOptimalToTheEndOfThePath) {
  forEachProblem({tall, wide, mixedUnits}, 24, Kind::L1, expectWholePath);
}

TEST(Lasso, IsOptimalThroughTiesCopiesAndFullSetsOfDummies) {
  forEachProblem({integerGrid, dummies}, 120, Kind::L1, expectWholePath);
}

TEST(Lasso, ScreeningMissesNoKnotAmongManyFeatures) {
  Random random(5);
  Data data = gaussian(random, 35, 300);
  expectWholePath(data, problemWith(Kind::L1));
  data.x.bottomRows(5) = data.x.topRows(5);
  data.x.rightCols(100) = data.x.leftCols(100);
  expectWholePath(data, problemWith(Kind::L1, true, true));
}

TEST(Lasso, ReachesTheMinimumOnPolynomialsAndTimestamps) {
  const Vector lambdas{{1e-2, 1e-5, 1e-8, 1e-12, 0}};
  forEachProblem({polynomial, timestamps}, 24, Kind::L1,
                 [&](const Data& data, const Problem& problem) {
                   const Path path = squaredPath(data.x, data.y, problem, lambdas);
                   expectOptimal(data, problem, path, 1e-6);
                   // Optimality conditions say little here, so the fit must also beat least
                   // squares.
                   const Hyperplane rival = referenceRidge(data, problem, 1e-20);
                   EXPECT_LT(objective(data, problem, 1e-12, planeAt(path, 3)),
                             objective(data, problem, 1e-12, rival) * (1 + 1e-7));
                 });
}

TEST(Lasso, ARadiusFindsTheEquivalentLambda) {
  const auto check = [](const Data& data, const Problem& problem) {
    const Fit end = fitSquared(data.x, data.y, problem, {0});
    const double norm = end.plane.weights.cwiseProduct(end.scales).lpNorm<1>();
    for (const double share : {0.0, 1e-9, 0.3, 0.9, 2.0}) {
      const Fit fit = fitSquared(data.x, data.y, problem, {.radius = share * norm});
      const double expected = std::min(share, 1.0) * norm;
      EXPECT_EQ(fit.status, Status::Solved);
      EXPECT_NEAR(fit.plane.weights.cwiseProduct(fit.scales).lpNorm<1>(), expected,
                  1e-10 * expected);
      EXPECT_LT(optimalityError(data, problem, fit.lambda, fit.plane), 1e-10);
    }
  };
  forEachProblem({tall, wide, integerGrid, dummies}, 24, Kind::L1, check);
}

TEST(Lasso, ReportsProgressAndCanBeCancelled) {
  struct Cancelled {};
  Random random(1);
  const Data data = gaussian(random, 30, 60);
  const ProgressListener listener([](double share) {
    if (share > 0.75) throw Cancelled();
  });
  EXPECT_THROW(squaredPath(data.x, data.y, problemWith(Kind::L1), {}), Cancelled);
}

}  // namespace
}  // namespace hyperplane::squared
