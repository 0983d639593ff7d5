#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "convex_cases.hpp"
#include "models/lambda_grid.hpp"
#include "objective/norm.hpp"

// Properties that hold for every loss with every penalty.
namespace hyperplane::cases {
namespace {

void forEachProblem(const auto& check) {
  std::uint64_t seed = 0;
  for (const Loss loss : losses) {
    for (const Penalty& penalty : penalties()) {
      SCOPED_TRACE(std::string(name(loss)) + " " + std::string(name(penalty.kind)) + " p " +
                   std::to_string(penalty.p));
      check(Problem{.loss = loss, .penalty = penalty}, ++seed);
    }
  }
}

/// The fit is certified, and no probe of any length refutes its certificate.
void expectMinimum(const Data& data, const Problem& problem, double lambda) {
  const Fit fit = fitted(data, problem, lambda);
  if (fit.status == Status::Separable) return;
  ASSERT_EQ(fit.status, Status::Solved);
  const double least = objective(data, problem, lambda, fit.plane);
  const double gap = fit.gap.value_or(infinity);
  EXPECT_LE(gap, 1e-8 * least + 1e-11);
  Random random(7);
  for (int trial = 0; trial < 24; ++trial) {
    Hyperplane probe = fit.plane;
    const double length = std::pow(10, -trial % 6) * random.normal();
    if (trial < 6) probe.weights *= 1 + length;
    if (trial >= 6) probe.weights[random.below(probe.weights.size())] += length;
    if (trial >= 18 && problem.intercept) probe.bias += length * random.normal();
    ASSERT_GE(objective(data, problem, lambda, probe), least - gap - 1e-11 * (1 + least));
  }
}

TEST(ConvexGrid, SolvesEveryShapeOfData) {
  forEachProblem([](Problem problem, std::uint64_t seed) {
    for (int shape = 0; shape <= static_cast<int>(Shape::Polynomial); ++shape) {
      SCOPED_TRACE(shape);
      problem.intercept = (seed + shape) % 4 != 0;
      const Index columns = static_cast<Shape>(shape) == Shape::Polynomial ? 10 : 6;
      expectMinimum(make(static_cast<Shape>(shape), problem.loss, 40, columns, seed), problem,
                    0.05);
    }
  });
}

TEST(ConvexGrid, SolvesTallWideAndTinyProblems) {
  forEachProblem([](const Problem& problem, std::uint64_t seed) {
    expectMinimum(make(Shape::Gaussian, problem.loss, 400, 3, seed), problem, 0.1);
    expectMinimum(make(Shape::Gaussian, problem.loss, 6, 100, seed), problem, 0.1);
    expectMinimum(make(Shape::Gaussian, problem.loss, classifies(problem.loss) ? 2 : 1, 2, seed),
                  problem, 0.1);
  });
}

TEST(ConvexGrid, SolvesAtExtremeStrengths) {
  forEachProblem([](const Problem& problem, std::uint64_t seed) {
    const Data data = make(Shape::Gaussian, problem.loss, 30, 3, seed);
    for (const double lambda : {0.0, 1e-300, 1e-12, 1e12, 1e300}) {
      SCOPED_TRACE(lambda);
      expectMinimum(data, problem, lambda);
    }
  });
}

TEST(ConvexGrid, WideDataInterpolateUnderAVanishingPenalty) {
  forEachProblem([](const Problem& problem, std::uint64_t seed) {
    const Data data = make(Shape::Gaussian, problem.loss, 4, 40, seed);
    EXPECT_LT(fitted(data, problem, 1e-25).error, 1e-6);
  });
}

TEST(ConvexGrid, SmoothFitsAreFixedPointsOfProximalDescent) {
  forEachProblem([](const Problem& problem, std::uint64_t seed) {
    if (problem.loss != Loss::Squared && problem.loss != Loss::Logistic) return;
    const Data data = make(Shape::Gaussian, problem.loss, 50, 5, seed);
    const Hyperplane plane = fitted(data, problem, 0.3).plane;
    const Vector slopes = lossGradient(problem.loss, scoresAt(data, plane), data.targets);
    const Vector next =
        problem.penalty.proximal(plane.weights - transposeTimes(data.rows, slopes), 0.3);
    EXPECT_LT((next - plane.weights).norm(), 1e-5);
    EXPECT_NEAR(slopes.sum(), 0, 1e-5);
  });
}

TEST(ConvexGrid, RowOrderAndShiftsChangeNothing) {
  forEachProblem([](const Problem& problem, std::uint64_t seed) {
    const Data data = make(Shape::Gaussian, problem.loss, 41, 4, seed);
    const Data moved{data.rows.colwise().reverse().array() + 1e4, data.targets.reverse()};
    const Hyperplane plane = fitted(data, problem, 0.2).plane;
    const Hyperplane other = fitted(moved, problem, 0.2).plane;
    EXPECT_LT((plane.weights - other.weights).norm(), 1e-5);
    EXPECT_LT((scoresAt(data, plane) - scoresAt(moved, other).reverse()).norm(), 1e-4);
  });
}

TEST(ConvexGrid, StandardisedFitsIgnoreUnitsAndTheSignOfTheTarget) {
  forEachProblem([](Problem problem, std::uint64_t seed) {
    problem.standardize = true;
    const Data data = make(Shape::Gaussian, problem.loss, 41, 3, seed);
    const Vector units{{1e-200, 3, 1e200}};
    const Data scaled{data.rows * units.asDiagonal(), -data.targets};
    const Vector weights = fitted(scaled, problem, 0.2).plane.weights.cwiseProduct(units);
    EXPECT_LT((weights + fitted(data, problem, 0.2).plane.weights).norm(), 1e-5);
  });
}

TEST(ConvexGrid, UnitsCanBeTradedForLambda) {
  for (const Loss loss : losses) {
    const Problem problem{.loss = loss, .penalty = {Penalty::Kind::L1}};
    const Data data = make(Shape::Gaussian, loss, 31, 4, 1);
    for (const double unit : {1e-200, 1e200}) {
      const Vector weights =
          fitted({unit * data.rows, data.targets}, problem, 0.2 * unit).plane.weights;
      EXPECT_LT((unit * weights - fitted(data, problem, 0.2).plane.weights).norm(), 1e-7);
    }
  }
}

// On separable classes the penalty is the whole objective, however small it is beside the columns.
TEST(ConvexGrid, NoCertificateIsBeatenOnVastSeparableColumns) {
  forEachProblem([](const Problem& problem, std::uint64_t seed) {
    if (!classifies(problem.loss) || problem.penalty.kind == Penalty::Kind::None) return;
    Data data = make(Shape::Gaussian, problem.loss, 20, 2, seed);
    data.rows.col(1) *= 30;
    data.targets = (30 * data.rows.col(0) + data.rows.col(1)).cwiseSign();
    const Hyperplane widest = fitMaxMargin(data.rows, data.targets, true, false).plane;
    // At a margin of 800, the logistic loss rounds to 0.
    const double margin = problem.loss == Loss::Hinge ? 1 + 1e-9 : 800;
    for (const double unit : {1e10, 1e50, 1e90}) {
      SCOPED_TRACE(unit);
      const Data vast{unit * data.rows, data.targets};
      const Hyperplane rival{margin / unit * widest.weights, margin * widest.bias};
      const Fit fit = fitted(vast, problem, 1);
      const double reached = objective(vast, problem, 1, fit.plane);
      const double gap = fit.status == Status::Solved ? 0 : fit.gap.value_or(0);
      EXPECT_LE((1 - 1e-5) * reached - gap, objective(vast, problem, 1, rival));
    }
  });
}

void expectPathMatchesFits(const Data& data, const Problem& problem) {
  const auto [top, ratio] = convexLambdaRange(data.rows, data.targets, problem);
  const Vector lambdas = lambdaGrid(top, ratio, 12);
  const Path path = convexPath(data.rows, data.targets, problem, lambdas);
  EXPECT_EQ(path.status, Status::Solved);
  if (problem.penalty.terms().norm > 0) EXPECT_TRUE(path.weights.col(0).isZero(0));
  for (const Index k : {1, 6, 11}) {
    const double alone =
        objective(data, problem, lambdas[k], fitted(data, problem, lambdas[k]).plane);
    EXPECT_NEAR(objective(data, problem, lambdas[k], {path.weights.col(k), path.biases[k]}), alone,
                1e-8 * alone);
  }
}

TEST(ConvexGrid, PathsStartAtZeroAndMatchSeparateFits) {
  forEachProblem([](const Problem& problem, std::uint64_t seed) {
    if (problem.penalty.kind == Penalty::Kind::None) return;
    expectPathMatchesFits(make(Shape::Gaussian, problem.loss, 120, 4, seed), problem);
    expectPathMatchesFits(make(Shape::Gaussian, problem.loss, 8, 40, seed), problem);
  });
}

TEST(ConvexGrid, AnL1PenaltyGivesExactZeros) {
  for (const Loss loss : losses) {
    for (const Shape shape : {Shape::Gaussian, Shape::IntegerGrid, Shape::Dependent}) {
      const Fit fit = fitted(make(shape, loss, 20, 50, 3),
                             {.loss = loss, .penalty = {Penalty::Kind::L1}}, 0.15);
      const Vector sizes = fit.plane.weights.cwiseAbs();
      EXPECT_GT((sizes.array() == 0).count(), 15) << name(loss);
      EXPECT_FALSE((sizes.array() > 0 && sizes.array() < 1e-9).any()) << name(loss);
    }
  }
}

TEST(ConvexGrid, ABallGivesTheFitOfItsEquivalentLambda) {
  for (const double p : {1.0, 1.2, 2.0, 5.0, infinity}) {
    for (const Index columns : {4, 60}) {
      const Problem problem{.penalty = {.kind = Penalty::Kind::Norm, .p = p}};
      const Data data = make(Shape::Gaussian, Loss::Squared, 25, columns, 5);
      const Fit ball = fitConvex(data.rows, data.targets, problem, {.radius = 0.05});
      EXPECT_EQ(ball.status, Status::Solved);
      EXPECT_NEAR(pNorm(ball.plane.weights, p), 0.05, 1e-9);
      EXPECT_LT((fitted(data, problem, ball.lambda).plane.weights - ball.plane.weights).norm(),
                1e-5);
      EXPECT_EQ(fitConvex(data.rows, data.targets, problem, {.radius = 1e3}).lambda, 0);
      EXPECT_TRUE(
          fitConvex(data.rows, data.targets, problem, {.radius = 0}).plane.weights.isZero(0));
    }
  }
}

}  // namespace
}  // namespace hyperplane::cases
