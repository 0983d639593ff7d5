#include <gtest/gtest.h>

#include <cmath>
#include <vector>

#include "data/random.hpp"
#include "objective/conjugate.hpp"
#include "objective/loss.hpp"
#include "objective/norm.hpp"
#include "objective/penalty.hpp"

namespace hyperplane {
namespace {

using enum Penalty::Kind;
constexpr double nudge = 1e-6;

std::vector<Penalty> everyPenalty() {
  std::vector<Penalty> all{{None}, {L2}, {L1}, {.kind = Elastic, .l1Ratio = 0.3}};
  for (const double p : {1.0, 1.01, 1.5, 2.0, 3.0, 40.0, 1e6, infinity})
    all.push_back({.kind = Norm, .p = p});
  return all;
}

Vector normals(Random& random, Index size) {
  Vector values(size);
  for (double& value : values) value = random.normal();
  return values;
}

TEST(Loss, HasTheTextbookValuesAndScaling) {
  const Vector scores{{2, -0.5, 0}};
  const Vector targets{{1, 1, -1}};
  EXPECT_DOUBLE_EQ(lossValue(Loss::Squared, scores, targets), (1 + 2.25 + 1) / 3);
  EXPECT_DOUBLE_EQ(lossValue(Loss::Absolute, scores, targets), 3.5 / 3);
  EXPECT_NEAR(lossValue(Loss::Logistic, scores, targets),
              std::log((1 + std::exp(-2)) * (1 + std::exp(0.5)) * 2), 1e-15);
  EXPECT_DOUBLE_EQ(lossValue(Loss::Hinge, scores, targets), 2.5);
  EXPECT_DOUBLE_EQ(lossValue(Loss::Perceptron, scores, targets), 0.5);
  EXPECT_DOUBLE_EQ(lossValue(Loss::ZeroOne, scores, targets), 2);
}

TEST(Loss, SlopesMatchFiniteDifferences) {
  Random random(1);
  for (std::size_t k = 0; k < lossNames.size(); ++k) {
    const auto loss = static_cast<Loss>(k);
    for (int trial = 0; trial < 50; ++trial) {
      const double f = 3 * random.normal();
      const double y = trial % 2 == 0 ? 1 : -1;
      const double rise = rowLoss(loss, f + nudge, y) - rowLoss(loss, f - nudge, y);
      EXPECT_NEAR(rowSlope(loss, f, y), rise / (2 * nudge), 1e-7) << name(loss);
    }
  }
}

TEST(Loss, LogisticOverflowsAtNoScore) {
  EXPECT_EQ(rowLoss(Loss::Logistic, -1e300, 1), 1e300);
  EXPECT_EQ(rowLoss(Loss::Logistic, 1e300, 1), 0);
  EXPECT_EQ(sigmoid(1e300), 1);
  EXPECT_EQ(sigmoid(-1e300), 0);
  EXPECT_EQ(expand(Loss::Logistic, Vector{{-1e300, 1e300}}, Vector::Ones(2)).value, 1e300);
}

TEST(Expansion, AgreesWithTheDefinitionRowByRow) {
  Random random(2);
  for (const Loss loss : {Loss::Squared, Loss::Logistic}) {
    for (const double size : {0.01, 3.0, 100.0}) {
      const Vector scores = size * normals(random, 2051);
      const Vector targets = normals(random, 2051).cwiseSign();
      const Expansion at = expand(loss, scores, targets);
      EXPECT_NEAR(at.value * lossScale(loss, 2051) / lossValue(loss, scores, targets), 1, 1e-13);
      for (Index i = 0; i < scores.size(); ++i) {
        const auto slope = [&](double shift) {
          return rowSlope(loss, scores[i] + shift, targets[i]);
        };
        ASSERT_NEAR(at.slopes[i] / slope(0), 1, 2e-15);
        ASSERT_NEAR(at.curvatures[i], (slope(nudge) - slope(-nudge)) / (2 * nudge), 1e-6);
      }
    }
  }
}

TEST(Expansion, KeepsTheDigitsOfATinyLoss) {
  const double value = expand(Loss::Logistic, Vector::Constant(3, 50), Vector::Ones(3)).value;
  EXPECT_NEAR(value / (3 * std::exp(-50)), 1, 1e-14);
}

// With u the slope at g, ℓ(f) + ℓ*(u) − u f is how far ℓ lies above its tangent at g.
TEST(Expansion, ItsGapBoundsTheHeightAboveATangent) {
  Random random(3);
  for (const Loss loss : {Loss::Squared, Loss::Logistic}) {
    for (int trial = 0; trial < 200; ++trial) {
      const double f = 4 * random.normal();
      const double g = f + random.normal() * (trial % 2 == 0 ? 0.01 : 3);
      const double u = rowSlope(loss, g, 1);
      const double height = rowLoss(loss, f, 1) - rowLoss(loss, g, 1) - u * (f - g);
      const Vector score = Vector::Constant(1, f);
      const Vector one = Vector::Ones(1);
      const double gap = smoothGap(loss, score, one, expand(loss, score, one), u * one);
      EXPECT_GE(gap, height - 1e-12);
      EXPECT_LE(gap, 3 * height + 1e-12);
    }
  }
}

TEST(Penalty, HasTheTextbookValues) {
  const Vector w{{3, -4}};
  EXPECT_EQ(Penalty{None}.value(w), 0);
  EXPECT_DOUBLE_EQ(Penalty{L2}.value(w), 25);
  EXPECT_DOUBLE_EQ(Penalty{L1}.value(w), 7);
  EXPECT_DOUBLE_EQ((Penalty{.kind = Elastic, .l1Ratio = 0.25}.value(w)), 0.25 * 7 + 0.75 * 25);
  EXPECT_DOUBLE_EQ(pNorm(w, 3), std::cbrt(91));
  EXPECT_DOUBLE_EQ(pNorm(w, infinity), 4);
  EXPECT_DOUBLE_EQ(pNorm(1e300 * w, 2), 5e300);
}

TEST(Penalty, GradientsMatchFiniteDifferences) {
  Random random(4);
  for (const Penalty& penalty : everyPenalty()) {
    const Vector w = normals(random, 5);
    const Vector along = normals(random, 5);
    const double rise = penalty.value(w + nudge * along) - penalty.value(w - nudge * along);
    EXPECT_NEAR(penalty.gradient(w).dot(along), rise / (2 * nudge), 1e-7) << penalty.p;
  }
}

TEST(Penalty, NothingNearTheProximalPointIsBetter) {
  Random random(5);
  for (const Penalty& penalty : everyPenalty()) {
    for (const double step : {1e-6, 0.3, 1.5, 50.0}) {
      const Vector v = normals(random, 4);
      const auto cost = [&](const Vector& w) {
        return (w - v).squaredNorm() / 2 + step * penalty.value(w);
      };
      const Vector best = penalty.proximal(v, step);
      for (int trial = 0; trial < 60; ++trial) {
        const Vector other = best + std::pow(10, -trial % 6) * normals(random, 4);
        ASSERT_LE(cost(best), cost(other) + 1e-12) << name(penalty.kind) << penalty.p;
      }
    }
  }
}

}  // namespace
}  // namespace hyperplane
