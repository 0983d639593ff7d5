#include <gtest/gtest.h>

#include <algorithm>

#include "convex_cases.hpp"

// Particular models, against answers found in other ways.
namespace hyperplane::cases {
namespace {

Data onLine(const Vector& x, const Vector& y) {
  return {x, y};
}

Fit hardMargin(const Data& data, bool intercept = true) {
  return fitMaxMargin(data.rows, data.targets, intercept, false);
}

TEST(Lad, IsAsGoodAsTheBestLineThroughTwoPoints) {
  const Problem problem{.loss = Loss::Absolute};
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Data data =
        make(seed % 2 == 0 ? Shape::Gaussian : Shape::IntegerGrid, Loss::Absolute, 60, 1, seed);
    double best = infinity;
    for (Index i = 0; i < 60; ++i) {
      for (Index k = 0; k < i; ++k) {
        if (data.rows(i, 0) == data.rows(k, 0)) continue;
        const double slope =
            (data.targets[i] - data.targets[k]) / (data.rows(i, 0) - data.rows(k, 0));
        best = std::min(best, objective(data, problem, 0,
                                        {Vector::Constant(1, slope),
                                         data.targets[i] - slope * data.rows(i, 0)}));
      }
    }
    EXPECT_NEAR(objective(data, problem, 0, fitted(data, problem).plane), best, 1e-12);
  }
}

TEST(Lad, FitsTimestampsExactly) {
  const Vector days = Vector::LinSpaced(9, 0, 8);
  Vector y = 3 * days;
  y[4] = 100;
  const Fit fit = fitted(onLine(1.7e9 + 86400 * days.array(), y), {.loss = Loss::Absolute});
  EXPECT_NEAR(fit.plane.weights[0] * 86400, 3, 1e-12);
}

TEST(Lad, SharesAWeightBetweenCopiedColumns) {
  const Vector w =
      fitted(make(Shape::Dependent, Loss::Absolute, 31, 5, 1), {.loss = Loss::Absolute})
          .plane.weights;
  EXPECT_EQ(w[2], 0);
  EXPECT_NEAR(w[3], w[4], 1e-12);
}

TEST(KinkedLosses, TakeTheMiddleOfAnIntervalOfBiases) {
  EXPECT_DOUBLE_EQ(
      fitted(onLine(Vector::Ones(4), Vector{{1, 2, 6, 50}}), {.loss = Loss::Absolute}).plane.bias,
      4);
  const Data data = onLine(Vector{{-3, -1, 1, 4, 0.5}}, Vector{{-1, -1, 1, 1, -1}});
  EXPECT_NEAR(fitted(data, {.loss = Loss::Hinge, .penalty = {Penalty::Kind::L2}}, 0.5).plane.bias,
              -0.75, 1e-9);
}

// Each category costs twice its minority. Tied and one-sided ones leave the weights free to drift.
TEST(Svm, SolvesCategoriesWithTiedVotes) {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const Data data = make(Shape::Dummies, Loss::Hinge, 30, 12, seed);
    double least = 0;
    for (Index j = 0; j < 12; ++j)
      least += data.rows.col(j).sum() - std::abs(data.rows.col(j).dot(data.targets));
    const Fit fit = fitted(data, {.loss = Loss::Hinge});
    EXPECT_EQ(fit.status, Status::Solved);
    EXPECT_NEAR(30 * fit.error, least, 1e-9);
  }
}

TEST(Svm, StaysBoundedWhenRareCategoriesHaveOneClass) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    Random random(seed);
    Data data{RowMatrix(1500, 8), Vector(1500)};
    for (Index i = 0; i < data.rows.rows(); ++i) {
      for (Index j = 0; j < 8; ++j)
        data.rows(i, j) = j < 4 ? random.normal() : random.below(300) == 0;
      const bool rare = data.rows.row(i).tail(4).sum() > 0;
      data.targets[i] = !rare && data.rows(i, 0) - data.rows(i, 1) + random.normal() > 2 ? 1 : -1;
    }
    const Fit fit = fitted(data, {.loss = Loss::Hinge});
    EXPECT_EQ(fit.status, Status::Solved);
    EXPECT_LT(fit.plane.weights.norm(), 200);
  }
}

TEST(HardMargin, LiftsXor) {
  const Fit fit =
      hardMargin({RowMatrix{{0, 0, 0}, {1, 1, 1}, {0, 1, 0}, {1, 0, 0}}, Vector{{1, 1, -1, -1}}});
  EXPECT_EQ(fit.status, Status::Solved);
  EXPECT_LT((fit.plane.weights - Vector{{-2, -2, 4}}).norm(), 1e-10);
  EXPECT_NEAR(fit.plane.bias, 1, 1e-10);
}

TEST(HardMargin, FindsAMarginOfAnyWidth) {
  for (const double width : {1e100, 1.0, 1e-7}) {
    const double far = std::max(1.0, 2 * width);
    const Data data = onLine(Vector{{-far, -width, width, far}}, Vector{{-1, -1, 1, 1}});
    for (const bool intercept : {true, false}) {
      const Fit fit = hardMargin(data, intercept);
      EXPECT_EQ(fit.status, Status::Solved);
      EXPECT_NEAR(fit.plane.weights[0] * width, 1, 1e-8);
    }
  }
}

TEST(HardMargin, BeatsEveryDirectionInThePlane) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Data data =
        make(seed % 2 == 0 ? Shape::Gaussian : Shape::IntegerGrid, Loss::Hinge, 80, 2, seed);
    data.targets = (scoresAt(data, {Vector{{1, 2}}, -1.5})).cwiseSign();
    const Fit fit = hardMargin(data);
    ASSERT_EQ(fit.status, Status::Solved);
    EXPECT_NEAR(scoresAt(data, fit.plane).cwiseProduct(data.targets).minCoeff(), 1, 1e-10);
    for (int step = 0; step < 1000; ++step) {
      const double angle = step * 0.002;
      const Eigen::ArrayXd along = scoresAt(data, {Vector{{std::cos(angle), std::sin(angle)}}});
      const auto positive = data.targets.array() > 0;
      const double width = positive.select(along, infinity).minCoeff() -
                           positive.select(-infinity, along).maxCoeff();
      ASSERT_LE(width, 2 / fit.plane.weights.norm() + 1e-10);
    }
  }
}

TEST(HardMargin, IsTheLimitOfTheSoftMargin) {
  for (std::uint64_t seed = 0; seed < 10; ++seed) {
    Data data = make(Shape::Gaussian, Loss::Hinge, 180, 6, seed);
    data.targets = scoresAt(data, {Vector::Ones(6)}).cwiseSign();
    const Vector hard = hardMargin(data).plane.weights;
    for (const double lambda : {1e-9, 1e-18, 1e-40}) {
      const Fit soft = fitted(data, {.loss = Loss::Hinge, .penalty = {Penalty::Kind::L2}}, lambda);
      EXPECT_LT((soft.plane.weights - hard).norm(), 1e-6 * hard.norm()) << lambda;
    }
  }
}

TEST(HardMargin, RecognisesClassesThatOverlapOrTouch) {
  EXPECT_EQ(hardMargin(make(Shape::Gaussian, Loss::Hinge, 200, 2, 1)).status, Status::NotSeparable);
  EXPECT_EQ(hardMargin(onLine(Vector{{0, 1, 1, 2}}, Vector{{-1, -1, 1, 1}})).status,
            Status::NotSeparable);
  EXPECT_EQ(hardMargin(onLine(Vector{{5, 5}}, Vector{{-1, 1}})).status, Status::NotSeparable);
  EXPECT_EQ(hardMargin(onLine(Vector{{1, 2}}, Vector{{-1, 1}}), false).status,
            Status::NotSeparable);
}

TEST(Logistic, MatchesTheLogOddsOfATable) {
  const Data data = onLine(Vector{{0, 0, 0, 1, 1, 1, 1}}, Vector{{1, -1, -1, 1, 1, 1, -1}});
  const Fit fit = fitted(data, {.loss = Loss::Logistic});
  EXPECT_EQ(fit.status, Status::Solved);
  EXPECT_NEAR(fit.plane.bias, std::log(0.5), 1e-8);
  EXPECT_NEAR(fit.plane.weights[0], std::log(6), 1e-8);
}

// On a line, the minimum exists exactly when each class reaches past the start of the other.
TEST(Logistic, RecognisesSeparationWithAndWithoutTies) {
  for (std::uint64_t seed = 0; seed < 300; ++seed) {
    const Data data = make(Shape::IntegerGrid, Loss::Logistic, 6, 1, seed);
    const Eigen::ArrayXd x = data.rows.col(0);
    const auto reaches = [&](double side) {
      const auto own = data.targets.array() == side;
      return own.select(x, -infinity).maxCoeff() > own.select(infinity, x).minCoeff();
    };
    const bool exists = (reaches(1) && reaches(-1)) || x.minCoeff() == x.maxCoeff();
    const Fit fit = fitted(data, {.loss = Loss::Logistic});
    ASSERT_EQ(fit.status, exists ? Status::Solved : Status::Separable) << seed;
    ASSERT_TRUE(fit.plane.weights.allFinite());
  }
}

TEST(Logistic, TellsASlightOverlapFromATie) {
  const Vector labels{{-1, -1, 1, 1}};
  const Problem problem{.loss = Loss::Logistic};
  EXPECT_EQ(fitted(onLine(Vector{{-1, 1e-8, 0, 1}}, labels), problem).status, Status::Solved);
  const Data tied = onLine(Vector{{-1, 0, 0, 1}}, labels);
  const Fit fit = fitted(tied, problem);
  EXPECT_EQ(fit.status, Status::Separable);
  EXPECT_NEAR(objective(tied, problem, 0, fit.plane), 2 * std::log(2), 1e-8);
}

TEST(WideData, AreInterpolatedToRoundingThroughTheirKernel) {
  for (const bool intercept : {true, false}) {
    Data data = make(Shape::Gaussian, Loss::Absolute, 12, 60, 8);
    data.rows.leftCols(4) *= 150;
    const Fit fit = fitted(
        data, {.loss = Loss::Absolute, .penalty = {Penalty::Kind::L2}, .intercept = intercept},
        1e-6);
    EXPECT_EQ(fit.status, Status::Solved);
    EXPECT_LT((scoresAt(data, fit.plane) - data.targets).norm(), 1e-13);
  }
}

TEST(Logistic, SharesTheInterceptAmongAllDummiesOfALargeTable) {
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const Data data =
        make(Shape::Dummies, Loss::Logistic, 30'000, 3 + static_cast<Index>(seed), seed);
    const Fit fit = fitted(data, {.loss = Loss::Logistic});
    EXPECT_EQ(fit.status, Status::Solved);
    const Vector rows = transposeTimes(data.rows, Vector::Ones(data.rows.rows()));
    const Vector lead = transposeTimes(data.rows, data.targets);
    for (Index j = 0; j < rows.size(); ++j) {
      EXPECT_NEAR(fit.plane.weights[j] + fit.plane.bias, 2 * std::atanh(lead[j] / rows[j]), 1e-3);
    }
    EXPECT_LT(fit.plane.weights.norm(), 10);
  }
}

TEST(Logistic, ReachesAStationaryPointOnTallData) {
  const Data data = make(Shape::Gaussian, Loss::Logistic, 3000, 9, 2);
  const Fit fit = fitted(data, {.loss = Loss::Logistic});
  const Vector slopes = lossGradient(Loss::Logistic, scoresAt(data, fit.plane), data.targets);
  EXPECT_EQ(fit.status, Status::Solved);
  EXPECT_LT(transposeTimes(data.rows, slopes).norm(), 0.02);
}

}  // namespace
}  // namespace hyperplane::cases
