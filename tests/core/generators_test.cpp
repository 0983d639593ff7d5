#include <gtest/gtest.h>

#include <cmath>

#include "data/features.hpp"
#include "data/shapes.hpp"
#include "data/steer.hpp"
#include "data/synthetic.hpp"
#include "models/resample.hpp"

namespace hyperplane {
namespace {

double meanProduct(const Vector& a, const Vector& b) {
  return a.dot(b) / static_cast<double>(a.size());
}

TEST(Generate, HasTheStatedCorrelationAndNoise) {
  const auto [data, weights] =
      generate({.rows = 8000, .features = 4, .informative = 2, .correlation = 0.6, .noise = 2});
  EXPECT_EQ(weights, Eigen::Vector4d(3, -2.4, 0, 0));
  EXPECT_NEAR(meanProduct(data.x.col(0), data.x.col(3)), 0.6, 0.05);
  EXPECT_NEAR(meanProduct(data.x.col(2), data.x.col(2)), 1, 0.05);
  const Vector noise = data.y - data.x.lazyProduct(weights);
  EXPECT_NEAR(meanProduct(noise, noise), 4, 0.2);
  EXPECT_NEAR(meanProduct(noise, data.x.col(0)), 0, 0.1);
}

TEST(Generate, MoreRowsAndFeaturesExtendTheSameTable) {
  const Dataset small = generate({.rows = 5, .features = 4}).data;
  const Dataset large = generate({.rows = 9, .features = 7}).data;
  EXPECT_EQ(small.x, large.x.topLeftCorner(5, 4));
  EXPECT_EQ(small.y, large.y.head(5));
}

TEST(Sample, StaysInTheWindowAndGrowsByAddingPoints) {
  for (const char* name :
       {"line", "flat", "curve", "outlier", "plane", "cloud", "separable", "overlapping",
        "unbalanced", "stray", "stretched", "xor", "circles", "blobs", "row"}) {
    const Dataset small = sample(name, {.size = 9, .noise = 4});
    const Dataset large = sample(name, {.size = 200, .noise = 4});
    EXPECT_EQ(small.x, large.x.topRows(9)) << name;
    EXPECT_EQ(small.y, large.y.head(9)) << name;
    EXPECT_LT(large.x.cwiseAbs().maxCoeff(), 5) << name;
    EXPECT_LT(large.y.cwiseAbs().maxCoeff(), 5) << name;
    EXPECT_NE(small.x, sample(name, {.size = 9, .noise = 4, .seed = 2}).x) << name;
  }
}

TEST(Sample, SeparableClassesKeepTheirMarginAtAnyNoise) {
  for (const double margin : {0.05, 1.0, 3.0}) {
    const Dataset data = sample("separable", {.size = 300, .noise = 5, .margin = margin});
    const Vector across = std::cos(0.6) * data.x.col(0) + std::sin(0.6) * data.x.col(1);
    EXPECT_NEAR((across.array() * (2 * data.y.array() - 1)).minCoeff(), margin, 0.01);
  }
}

TEST(Sample, AnscombesFourSetsShareOneLine) {
  for (const char* name : {"anscombe-1", "anscombe-2", "anscombe-3", "anscombe-4"}) {
    const Dataset data = sample(name, {});
    const Vector centred = data.x.col(0).array() - data.x.mean();
    EXPECT_EQ(data.x.mean(), -1) << name;
    EXPECT_NEAR(data.y.mean(), -0.5, 0.001) << name;
    EXPECT_NEAR(centred.dot(data.y) / centred.squaredNorm(), 1, 0.001) << name;
  }
}

TEST(Steer, SetsTheCorrelationAndTheLeastSquaresWeightsExactly) {
  const Dataset source = generate({.rows = 12, .features = 2, .correlation = 0.4}).data;
  const Eigen::Vector2d weights(1.5, -0.25);
  for (const double correlation : {-0.9, 0.0, 0.999}) {
    const Dataset data = steer(source.x, source.y, correlation, weights);
    EXPECT_NEAR(meanProduct(data.x.col(0), data.x.col(1)), correlation, 1e-14);
    const Vector residuals = data.y - data.x.lazyProduct(weights);
    EXPECT_GT(residuals.norm(), 1);
    EXPECT_NEAR(residuals.mean(), 0, 1e-14);
    for (const Index j : {0, 1}) {
      EXPECT_NEAR(meanProduct(data.x.col(j), data.x.col(j)), 1, 1e-14);
      EXPECT_NEAR(meanProduct(data.x.col(j), residuals), 0, 1e-14);
    }
  }
}

TEST(Features, ListsEveryMonomialOnceByDegree) {
  EXPECT_EQ(polynomialTerms(2, 2), (std::vector<Term>{{0}, {1}, {0, 0}, {0, 1}, {1, 1}}));
  EXPECT_EQ(polynomialTerms(4, 5).size(), 125U);  // C(9, 4) − 1
  EXPECT_THROW(polynomialTerms(1000, 50), InputError);
}

TEST(Features, MultipliesTheColumnsOfEachTerm) {
  const RowMatrix x{{2, -3}};
  EXPECT_EQ(expand(x, {{1}, {0, 0, 1}}), (RowMatrix{{-3, -12}}));
  EXPECT_THROW(expand(x, {{2}}), InputError);
  EXPECT_THROW(expand(RowMatrix{{1e200}}, {{0, 0}}), InputError);
}

TEST(Resample, TheSpreadOfAMeanIsItsStandardError) {
  const Dataset data = generate({.rows = 50, .features = 1, .informative = 1, .noise = 0}).data;
  const Refits refits =
      refitResamples(data.x, data.y, 1000, 1, [](const RowsView& x, const VectorView& y) {
        EXPECT_EQ(y[7], 3 * x(7, 0));
        return Vector{{y.mean()}};
      });
  const Vector centred = data.y.array() - data.y.mean();
  EXPECT_NEAR(refits.deviations[0] / (centred.norm() / 50), 1, 0.08);
}

}  // namespace
}  // namespace hyperplane
