#pragma once

#include <array>
#include <cmath>
#include <vector>

#include "data/random.hpp"
#include "linalg/products.hpp"
#include "models/convex.hpp"

// Seeded problems for the tests of the convex solvers.
namespace hyperplane::cases {

inline constexpr std::array losses{Loss::Squared, Loss::Absolute, Loss::Logistic, Loss::Hinge};

inline std::vector<Penalty> penalties() {
  using enum Penalty::Kind;
  std::vector<Penalty> all{{None}, {L2}, {L1}, {.kind = Elastic, .l1Ratio = 0.4}};
  for (const double p : {1.001, 1.5, 2.0, 30.0, infinity}) all.push_back({.kind = Norm, .p = p});
  return all;
}

enum class Shape { Gaussian, IntegerGrid, Dependent, Dummies, BadlyScaled, Polynomial };

struct Data {
  RowMatrix rows;
  Vector targets;
};

inline Data make(Shape shape, Loss loss, Index m, Index n, std::uint64_t seed) {
  Random random(seed);
  Data data{RowMatrix(m, n), Vector(m)};
  for (Index i = 0; i < m; ++i) {
    const double t = random.uniform(-1, 1);
    const Index category = random.below(n);
    for (Index j = 0; j < n; ++j) {
      double& x = data.rows(i, j) = random.normal();
      if (shape == Shape::IntegerGrid) x = static_cast<double>(random.below(3));
      if (shape == Shape::Dependent && j > 0 && j % 2 == 0) x = j == 2 ? 7 : data.rows(i, j - 1);
      if (shape == Shape::Dummies) x = j == category ? 1 : 0;
      if (shape == Shape::Polynomial) x = std::pow(t, j + 1);
    }
    const double y = data.rows(i, 0) - data.rows(i, n - 1) / 2 + random.normal();
    data.targets[i] = shape == Shape::IntegerGrid ? std::round(y) : y;
    if (classifies(loss)) data.targets[i] = i == 0 || (i > 1 && y > 0) ? 1 : -1;
  }
  if (shape == Shape::BadlyScaled) {
    for (Index j = 0; j < n; ++j) data.rows.col(j) *= std::pow(10, random.uniform(-6, 6));
  }
  return data;
}

inline Vector scoresAt(const Data& data, const Hyperplane& plane) {
  return times(data.rows, plane.weights).array() + plane.bias;
}

/// Straight from the definitions.
inline double objective(const Data& data, const Problem& problem, double lambda,
                        const Hyperplane& plane) {
  return lossValue(problem.loss, scoresAt(data, plane), data.targets) +
         lambda * problem.penalty.value(plane.weights);
}

inline Fit fitted(const Data& data, const Problem& problem, double lambda = 0) {
  return fitConvex(data.rows, data.targets, problem, {.lambda = lambda});
}

}  // namespace hyperplane::cases
