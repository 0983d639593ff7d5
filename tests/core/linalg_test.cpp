#include <gtest/gtest.h>

#include "data/random.hpp"
#include "linalg/cholesky.hpp"
#include "linalg/householder.hpp"
#include "linalg/lanczos.hpp"
#include "linalg/products.hpp"
#include "linalg/rough_gram.hpp"

namespace hyperplane {
namespace {

RowMatrix randomMatrix(Index rows, Index columns) {
  Random random(rows * 1000 + columns);
  RowMatrix result(rows, columns);
  for (double& cell : result.reshaped()) cell = random.normal();
  return result;
}

Matrix plainProduct(const Matrix& a, const Matrix& b) {
  return a.lazyProduct(b);
}

void expectClose(const Matrix& actual, const Matrix& expected) {
  ASSERT_EQ(actual.rows(), expected.rows());
  ASSERT_EQ(actual.cols(), expected.cols());
  EXPECT_LE((actual - expected).norm(), 1e-12 * expected.norm());
}

TEST(Products, MatchPlainLoopsAtEveryEdgeOfATileOrBlock) {
  const std::vector<std::pair<Index, Index>> shapes{{0, 3},   {3, 0},   {1, 1},   {2, 7},
                                                    {7, 2},   {8, 4},   {9, 3},   {125, 6},
                                                    {260, 5}, {3, 259}, {127, 23}};
  for (const auto& [rows, columns] : shapes) {
    const RowMatrix padded = randomMatrix(rows, columns + 3);
    const RowsView a = padded.rightCols(columns);
    const RowMatrix b = randomMatrix(columns, 6);
    const Vector weights = randomMatrix(rows, 1).cwiseAbs();
    expectClose(times(a, b.col(0)), plainProduct(a, b.col(0)));
    expectClose(transposeTimes(a, weights), plainProduct(a.transpose(), weights));
    expectClose(product(a, b), plainProduct(a, b));
    expectClose(productTransposed(a, RowMatrix(b.transpose())), plainProduct(a, b));
    expectClose(gram(a), plainProduct(a.transpose(), a));
    expectClose(gram(a, weights), plainProduct(a.transpose(), weights.asDiagonal() * a));
    expectClose(outerGram(a), plainProduct(a, a.transpose()));
    expectClose(symmetricTimes(outerGram(a), weights), plainProduct(outerGram(a), weights));
    const Vector shares = b.col(0).cwiseAbs();
    expectClose(outerGram(a, shares), plainProduct(a * shares.asDiagonal(), a.transpose()));
  }
}

TEST(RoughGram, KeepsSixDigitsOfEachEntryWhateverTheUnits) {
  for (const Index columns : {3, 8, 21}) {
    RowMatrix a = randomMatrix(300, columns);
    a.col(1) *= 1e9;
    a.col(2) *= 1e-4;
    const std::vector<Index> some{4, 9, 10, 250, 299};
    for (const bool listed : {false, true}) {
      const RowMatrix rows = listed ? RowMatrix(a(some, Eigen::placeholders::all)) : a;
      const Vector weights = 1e-90 * randomMatrix(rows.rows(), 1).cwiseAbs();
      const Matrix exact = gram(rows, weights);
      const Matrix rough = listed ? roughGram(a, weights, some) : roughGram(a, weights);
      const Vector lengths = exact.diagonal().cwiseSqrt();
      ASSERT_EQ(rough.size(), exact.size());
      EXPECT_LT((rough - exact).cwiseQuotient(lengths * lengths.transpose()).cwiseAbs().maxCoeff(),
                1e-6);
    }
  }
}

TEST(RoughGram, DeclinesColumnsBeyondSinglePrecision) {
  for (const double unit : {1e-30, 1e30}) {
    RowMatrix a = randomMatrix(10, 4);
    a.col(3) *= unit;
    EXPECT_EQ(roughGram(a, Vector::Ones(10)).size(), 0);
  }
}

TEST(Cholesky, FactorsAndSolvesAcrossBlocks) {
  for (const Index n : {1, 5, 32, 33, 70, 131}) {
    const Matrix symmetric = gram(randomMatrix(2 * n, n));
    const Cholesky factor(symmetric);
    ASSERT_TRUE(factor.succeeded());
    expectClose(plainProduct(factor.upper().transpose(), factor.upper()), symmetric);
    const Vector side = randomMatrix(n, 1);
    expectClose(plainProduct(symmetric, factor.solve(side)), side);
    expectClose(plainProduct(symmetric, factor.inverse()), Matrix::Identity(n, n));
  }
  EXPECT_FALSE(Cholesky(Matrix{{1, 2}, {2, 1}}).succeeded());
}

TEST(Cholesky, SeesASmallEigenvalueThatNoPivotShows) {
  // With 1 on the diagonal and −1 above it, R⁻¹ has 2ⁿ⁻² in its corner.
  RowMatrix upper = RowMatrix::Identity(16, 16);
  for (Index i = 0; i < 16; ++i) upper.row(i).tail(15 - i).setConstant(-1);
  EXPECT_GT(Cholesky(gram(upper)).inverseNorm(), 0x1p28);
  EXPECT_NEAR(Cholesky(Matrix{{1, 0.99}, {0.99, 1}}).inverseNorm(), 100, 1);
}

TEST(Householder, AbsorbingRowsKeepsTheirGramMatrix) {
  const RowMatrix rows = randomMatrix(20, 5);
  RowMatrix triangle = RowMatrix::Zero(5, 5);
  Matrix block = rows;
  absorbRows(triangle, block, false);
  expectClose(gram(triangle), gram(rows));
  block = triangle;
  absorbRows(triangle, block, true);
  expectClose(gram(triangle), 2 * gram(rows));
}

TEST(Householder, NormsSurviveAnyMagnitude) {
  for (const double size : {0.0, 1e-300, 1.0, 1e300}) {
    EXPECT_DOUBLE_EQ(safeNorm(Vector{{3 * size, -4 * size}}), 5 * size);
  }
}

TEST(Lanczos, SolvesEveryShiftAndStopsEarlyWhenItCan) {
  const Matrix symmetric = gram(randomMatrix(60, 80));
  const Vector side = randomMatrix(80, 1);
  Lanczos lanczos(symmetric, symmetric.norm(), side);
  const auto expectSolves = [&](const Vector& shifts) {
    const RowMatrix coordinates = lanczos.coordinates(shifts);
    const RowMatrix solutions = product(coordinates, lanczos.basis());
    for (Index k = 0; k < shifts.size(); ++k) {
      const Vector x = solutions.row(k);
      expectClose(plainProduct(symmetric, x) + shifts[k] * x, side);
    }
  };
  expectSolves(Vector{{1e6, 1e3}});
  EXPECT_LT(lanczos.basis().rows(), 20);
  expectSolves(Vector{{10, 0.5}});
  expectSolves(Vector{{1, 1e9, -1e9, -400}});
}

TEST(Lanczos, KeepsItsBasisOrthogonalWhateverTheSpectrum) {
  for (const double spread : {1.0, 1.1, 30.0}) {
    RowMatrix a = randomMatrix(90, 90);
    for (Index j = 1; j < 90; ++j) a.col(j) /= std::min(std::pow(spread, j), 1e3);
    const Matrix symmetric = gram(a);
    Lanczos lanczos(symmetric, symmetric.norm(), randomMatrix(90, 1));
    lanczos.coordinates(Vector{{1e-4}});
    const Index size = lanczos.basis().rows();
    EXPECT_GT(size, 20);
    expectClose(outerGram(lanczos.basis()), Matrix::Identity(size, size));
  }
}

}  // namespace
}  // namespace hyperplane
