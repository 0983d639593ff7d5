#include "data/scaling.hpp"

#include <gtest/gtest.h>

#include <cmath>

namespace hyperplane {
namespace {

TEST(Scaling, MeasuresColumnsOfAnyMagnitude) {
  for (const double size : {1e-300, 1e-170, 1e-20, 1.0, 1e150, 1e300}) {
    const RowMatrix rows = size * RowMatrix{{1, 7, 0}, {5, 7, 0}, {1, 7, 0}, {5, 7, 0}};
    const Scaling scaling = measureColumns(rows, true, true);
    EXPECT_DOUBLE_EQ(scaling.centre[0], 3 * size);
    EXPECT_DOUBLE_EQ(scaling.spread[0], 2 * size);
    EXPECT_EQ(scaling.unit, (Vector{{scaling.spread[0], 1, 1}}));
    EXPECT_TRUE(scaling.spread.tail(2).isZero(0));
    EXPECT_DOUBLE_EQ(measureColumns(rows.leftCols(1), false, false).spread[0],
                     std::sqrt(13) * size);
  }
}

TEST(Scaling, KeepsTheDigitsOfTimestampsWhereverTheFirstRowsLie) {
  RowMatrix rows = RowMatrix::Constant(10000, 1, 1.7e12);
  rows.topRows(100).array() += 1000;
  const Scaling scaling = measureColumns(rows, true, false);
  EXPECT_EQ(scaling.centre[0], 1.7e12 + 10);
  EXPECT_NEAR(scaling.spread[0], std::sqrt(9900), 1e-12);
}

TEST(Scaling, JudgesAConstantColumnAgainstItsOwnSize) {
  const RowMatrix rows{{0.3, 1e-30}, {0.1 + 0.2, 2e-30}};
  const Scaling scaling = measureColumns(rows, true, true);
  EXPECT_LT((scaledRows(rows, scaling, scaling.unit) - RowMatrix{{0, -1}, {0, 1}}).norm(), 1e-15);
}

TEST(Scaling, AnUnscaledModelPredictsTheSame) {
  const RowMatrix rows{{1, 20}, {4, 50}, {2, -10}};
  const Scaling scaling = measureColumns(rows, true, true);
  const Hyperplane model{Vector{{2, -3}}, 0.5};
  const Hyperplane raw = unscaled(model, scaling, scaling.unit);
  EXPECT_NEAR(rows.row(1).dot(raw.weights) + raw.bias,
              scaledRows(rows, scaling, scaling.unit).row(1).dot(model.weights) + model.bias,
              1e-14);
}

TEST(Scaling, NamesAValueThatIsNotFinite) {
  try {
    measureColumns(RowMatrix{{1, 2}, {3, 4}, {5, INFINITY}}, true, false);
    FAIL();
  } catch (const InputError& error) {
    EXPECT_TRUE(std::string_view(error.what()).starts_with("X has Infinity in row 2, column 1"));
  }
}

}  // namespace
}  // namespace hyperplane
