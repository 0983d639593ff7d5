#include "models/regions.hpp"

#include <gtest/gtest.h>

#include <algorithm>

#include "data/random.hpp"

namespace hyperplane {
namespace {

double cross(const Corner& a, const Corner& b) {
  return a.x() * b.y() - a.y() * b.x();
}

double areaOf(const Polygon& polygon) {
  double twice = 0;
  for (std::size_t k = 0; k < polygon.size(); ++k) {
    twice += cross(polygon[k], polygon[(k + 1) % polygon.size()]);
  }
  return twice / 2;
}

bool contains(const Polygon& polygon, const Corner& point) {
  for (std::size_t k = 0; k < polygon.size(); ++k) {
    if (cross(polygon[(k + 1) % polygon.size()] - polygon[k], point - polygon[k]) < 0) return false;
  }
  return true;
}

bool crosses(const Polygon& segment, const Corner& from, const Corner& to) {
  const Corner along = segment[1] - segment[0];
  return cross(along, from - segment[0]) * cross(along, to - segment[0]) < 0 &&
         cross(to - from, segment[0] - from) * cross(to - from, segment[1] - from) < 0;
}

/// Whole coefficients give parallel, repeated and concurrent lines, and constant scores.
Predictor randomPredictor(Random& random, int trial) {
  Predictor predictor{{}, 2 + trial % 5, static_cast<Multiclass>(trial % 2)};
  const auto draw = [&] {
    return trial % 3 == 0 ? random.normal() : static_cast<double>(random.below(3) - 1);
  };
  predictor.planes.resize(contestsOf(predictor.classCount, predictor.multiclass).size());
  for (Hyperplane& plane : predictor.planes) plane = {Vector{{draw(), draw()}}, draw()};
  return predictor;
}

TEST(Regions, TileTheBoxAndAgreeWithPredictions) {
  Random random(1);
  for (int trial = 0; trial < 120; ++trial) {
    const Predictor predictor = randomPredictor(random, trial);
    const Regions regions = regionsOf(predictor, {-3, -2}, {4, 3});
    double area = 0;
    for (const Regions::Cell& cell : regions.cells) area += areaOf(cell.polygon);
    EXPECT_NEAR(area, 35, 1e-7) << trial;

    RowMatrix points(30, 2);
    for (auto point : points.rowwise()) point << random.uniform(-3, 4), random.uniform(-2, 3);
    const Decisions decisions = decide(predictor, points);
    for (Index i = 0; i < points.rows(); ++i) {
      const Corner point = points.row(i);
      const auto cell = std::ranges::find_if(
          regions.cells, [&](const Regions::Cell& c) { return contains(c.polygon, point); });
      ASSERT_NE(cell, regions.cells.end()) << trial;
      EXPECT_EQ(cell->winner, decisions.winners[i]) << trial;
      EXPECT_EQ(cell->ambiguity, decisions.ambiguities[i]) << trial;

      const Corner first = points.row(0);
      const auto crossed = std::ranges::count_if(
          regions.borders, [&](const Polygon& border) { return crosses(border, first, point); });
      const bool same = decisions.winners[i] == decisions.winners[0];
      EXPECT_NE(crossed, same ? 1 : 0) << trial;
    }
  }
}

TEST(Ballot, BreaksACircleOfVotesBySummedScores) {
  Ballot ballot({{}, 3, Multiclass::OneVsOne});
  ballot.count(Vector{{1, -2, 5}});  // 1 beats 0, 0 beats 2, 2 beats 1
  EXPECT_EQ(ballot.sums(), (Vector{{1, -4, 3}}));
  EXPECT_EQ(ballot.winner(), 2);
  EXPECT_EQ(ballot.ambiguity(), Ambiguity::Tie);
  ballot.count(Vector{{0.1, -100, -0.1}});  // votes outrank sums
  EXPECT_EQ(ballot.winner(), 1);
  EXPECT_EQ(ballot.ambiguity(), Ambiguity::None);
}

TEST(Ballot, TellsWhereNobodyOrSeveralClaimAPoint) {
  Ballot ballot({{}, 3, Multiclass::OneVsRest});
  ballot.count(Vector{{-3, -1, -2}});
  EXPECT_EQ(ballot.winner(), 1);
  EXPECT_EQ(ballot.ambiguity(), Ambiguity::Nobody);
  ballot.count(Vector{{0, -1, 2}});
  EXPECT_EQ(ballot.winner(), 2);
  EXPECT_EQ(ballot.ambiguity(), Ambiguity::Several);
}

}  // namespace
}  // namespace hyperplane
