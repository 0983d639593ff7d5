#include "data/folds.hpp"

#include <gtest/gtest.h>

namespace hyperplane {
namespace {

Targets unevenClasses(Index rows) {
  Targets targets{Vector(rows), {"a", "b", "c"}};
  for (Index i = 0; i < rows; ++i) targets.values[i] = i % 7 == 0 ? 0 : i % 3 == 0 ? 1 : 2;
  return targets;
}

TEST(Folds, AreEvenOverallAndWithinEachClass) {
  const Targets targets = unevenClasses(53);
  for (Index count = 2; count <= 53; ++count) {
    const Folds folds = dealFolds(targets, count, count);
    Eigen::ArrayXXi sizes = Eigen::ArrayXXi::Zero(count, 4);
    for (Index i = 0; i < 53; ++i) {
      ++sizes(folds.ofRow[i], targets.classOf(i));
      ++sizes(folds.ofRow[i], 3);
    }
    EXPECT_LE((sizes.colwise().maxCoeff() - sizes.colwise().minCoeff()).maxCoeff(), 1);
  }
}

TEST(Folds, DependOnTheSeedAndNotOnTheNamesOfClasses) {
  const Targets targets = unevenClasses(40);
  const Targets renamed{2 - targets.values.array(), targets.classes};
  EXPECT_EQ(dealFolds(targets, 5, 1).ofRow, dealFolds(renamed, 5, 1).ofRow);
  EXPECT_NE(dealFolds(targets, 5, 1).ofRow, dealFolds(targets, 5, 2).ofRow);
}

TEST(Folds, AreRenumberedFromZero) {
  const Folds folds = numberedFolds({Vector::Zero(4)}, Vector{{7, 1, 7, 3}});
  EXPECT_EQ(folds.count, 3);
  EXPECT_EQ(folds.ofRow, (std::vector{2, 0, 2, 1}));
  EXPECT_EQ(split(folds, 2).held, (std::vector{0, 2}));
  EXPECT_EQ(split(folds, 2).training, (std::vector{1, 3}));
}

TEST(Folds, MustLeaveEveryClassToTrainOn) {
  const Targets targets{Vector{{0, 0, 1, 1}}, {"a", "b"}};
  EXPECT_THROW(numberedFolds(targets, Vector{{0, 0, 1, 2}}), InputError);
  EXPECT_NO_THROW(numberedFolds(targets, Vector{{0, 1, 1, 2}}));
}

}  // namespace
}  // namespace hyperplane
