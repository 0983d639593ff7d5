#include <gtest/gtest.h>

#include "problems.hpp"

namespace hyperplane::squared {
namespace {

using Kind = Penalty::Kind;

Data rowsOf(const Data& data, const Folds& folds, int fold, bool inside) {
  std::vector<Index> rows;
  for (Index i = 0; i < data.y.size(); ++i) {
    if ((folds.ofRow[i] == fold) == inside) rows.push_back(i);
  }
  return {data.x(rows, Eigen::placeholders::all), data.y(rows)};
}

void expectSameAsRefitting(const Data& data, const Problem& problem, int count) {
  Folds folds{{}, count};
  for (int i = 0; i < data.y.size(); ++i) folds.ofRow.push_back(i % count);
  const Vector lambdas =
      problem.penalty.kind == Kind::None ? Vector::Zero(1) : Vector{{2, 0.3, 0.01, 1e-5}};
  const Validation validation = validateSquared(data.x, data.y, problem, lambdas, folds);
  EXPECT_EQ(validation.path.status, Status::Solved);
  const Path whole = squaredPath(data.x, data.y, problem, lambdas);
  EXPECT_LT((validation.path.errors - whole.errors).norm(), 1e-9 * (1 + whole.errors.norm()));
  for (int fold = 0; fold < count; ++fold) {
    const Data training = rowsOf(data, folds, fold, false);
    for (Index k = 0; k < lambdas.size(); ++k) {
      const Fit fit = fitSquared(training.x, training.y, problem, {lambdas[k]});
      const double expected = meanSquaredError(rowsOf(data, folds, fold, true), fit.plane);
      ASSERT_NEAR(validation.foldErrors(k, fold), expected, 1e-7 * expected + 1e-24)
          << "fold " << fold << " of " << count << ", λ = " << lambdas[k];
    }
  }
}

/// With large folds, whose summaries are kept, and with small ones.
void expectSameAsRefitting(Family family, const std::vector<Kind>& kinds) {
  for (const Kind kind : kinds) {
    forEachProblem({family}, 6, kind, [](const Data& data, const Problem& problem) {
      for (const int count : {3, 16}) expectSameAsRefitting(data, problem, count);
    });
  }
}

const std::vector<Kind>& allKinds() {
  static const std::vector kinds{Kind::None, Kind::L2, Kind::L1};
  return kinds;
}

TEST(SquaredValidation, MatchesRefittingOnTallWideAndBadlyScaledData) {
  expectSameAsRefitting(tall, allKinds());
  expectSameAsRefitting(mixedUnits, allKinds());
  expectSameAsRefitting([](Random& random) { return gaussian(random, 16, 50); }, allKinds());
  expectSameAsRefitting([](Random& random) { return gaussian(random, 16, 12); }, allKinds());
}

TEST(SquaredValidation, AColumnMayBeConstantInsideATrainingSet) {
  expectSameAsRefitting(
      [](Random& random) {
        Data data = gaussian(random, 48, 4);
        data.x.col(1).setConstant(0.1);
        data.x(7, 1) = 5;
        return data;
      },
      allKinds());
}

TEST(SquaredValidation, AnOutlierInOneFoldDoesNotCancelTheOthers) {
  expectSameAsRefitting(
      [](Random& random) {
        Data data = gaussian(random, 48, 4);
        data.x(0, 2) = 1e12;
        data.y[4] = -1e9;
        return data;
      },
      allKinds());
}

TEST(SquaredValidation, WideRowsMayRepeatOrLieFarOut) {
  expectSameAsRefitting(
      [](Random& random) {
        Data data = gaussian(random, 16, 30);
        data.x.row(5) = data.x.row(1);
        if (random.below(2) == 0) data.x.row(7) *= 1e4;
        return data;
      },
      {Kind::L2});
}

TEST(SquaredValidation, APerfectFitKeepsItsTinyErrors) {
  expectSameAsRefitting(
      [](Random& random) {
        Data data = gaussian(random, 48, 4);
        data.y = data.x.rowwise().sum() + 1e-6 * data.y;
        return data;
      },
      allKinds());
}

TEST(SquaredValidation, DependentColumnsKeepTheShortestWeights) {
  expectSameAsRefitting(
      [](Random& random) {
        Data data = gaussian(random, 48, 5);
        data.x.col(3) = data.x.col(0) - data.x.col(1);
        return data;
      },
      {Kind::None, Kind::L2});
}

}  // namespace
}  // namespace hyperplane::squared
