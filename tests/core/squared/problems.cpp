#include "problems.hpp"

#include <gtest/gtest.h>

#include <array>
#include <cmath>

namespace hyperplane::squared {
namespace {

using Long = long double;
using LongVector = Eigen::Matrix<Long, Eigen::Dynamic, 1>;

Index between(Random& random, Index low, Index high) {
  return low + random.below(high - low + 1);
}

double whole(Random& random, Index low, Index high) {
  return static_cast<double>(between(random, low, high));
}

LongVector centred(const Vector& values, bool intercept) {
  const LongVector precise = values.cast<Long>();
  return precise.array() - (intercept ? precise.mean() : 0);
}

/// What the penalty multiplies weight j by.
Long unitOf(const Data& data, const Problem& problem, Index j) {
  if (!problem.standardize) return 1;
  const Long deviation = std::sqrt(centred(data.x.col(j), true).squaredNorm() / data.y.size());
  return deviation > 0 ? deviation : std::abs(data.x(0, j));
}

LongVector residuals(const Data& data, const Hyperplane& plane) {
  LongVector result = data.y.cast<Long>().array() - plane.bias;
  for (Index j = 0; j < data.x.cols(); ++j) result -= data.x.col(j).cast<Long>() * plane.weights[j];
  return result;
}

}  // namespace

Data gaussian(Random& random, Index rows, Index columns) {
  Data data{RowMatrix(rows, columns), Vector(rows)};
  Vector truth(columns);
  for (double& weight : truth) weight = random.below(2) == 0 ? random.normal() : 0;
  for (Index i = 0; i < rows; ++i) {
    double value = random.normal();
    for (double& cell : data.x.row(i)) cell = 1 + (value = 0.6 * value + 0.8 * random.normal());
    data.y[i] = data.x.row(i).dot(truth) + random.normal();
  }
  return data;
}

Data tall(Random& random) {
  const Index rows = between(random, 16, 60);
  return gaussian(random, rows, between(random, 1, 12));
}

Data wide(Random& random) {
  const Index rows = between(random, 1, 14);
  return gaussian(random, rows, between(random, 14, 40));
}

Data integerGrid(Random& random) {
  const Index rows = between(random, 2, 9);
  Data data{RowMatrix(rows, between(random, 1, 10)), Vector(rows)};
  for (double& cell : data.x.reshaped()) cell = whole(random, -1, 1);
  for (double& target : data.y) target = whole(random, -2, 2);
  return data;
}

Data dummies(Random& random) {
  const Index rows = between(random, 5, 60);
  Data data{RowMatrix::Zero(rows, 10), Vector(rows)};
  for (Index i = 0; i < rows; ++i) {
    data.x(i, between(random, 0, 3)) = 1;
    data.x(i, between(random, 4, 6)) = 1;
    data.x(i, 7) = data.x(i, 8) = whole(random, -5, 5);
    data.x(i, 9) = data.x(i, 0) - 2 * data.x(i, 7);
    data.y[i] = 3 * data.x(i, 1) + data.x(i, 7) + whole(random, -1, 1);
  }
  return data;
}

Data mixedUnits(Random& random) {
  constexpr std::array units{1e-20, 1e-6, 1.0, 1e8, 1e150};
  Data data = tall(random);
  for (auto column : data.x.colwise()) column *= units[random.below(units.size())];
  return data;
}

Data timestamps(Random& random) {
  Data data = gaussian(random, between(random, 8, 40), 4);
  for (auto row : data.x.rowwise()) {
    row[0] = 1.7e9 + std::round(1e5 * row[0]);
    row[1] = row[0] + std::round(20 + 5 * row[1]);
  }
  return data;
}

Data polynomial(Random& random) {
  const Index rows = between(random, 20, 40);
  Data data{RowMatrix(rows, 15), Vector(rows)};
  for (Index i = 0; i < rows; ++i) {
    const double x = random.uniform(-1, 1);
    for (Index j = 0; j < 15; ++j) data.x(i, j) = std::pow(x, j + 1);
    data.y[i] = std::sin(5 * x) + 0.3 * random.normal();
  }
  return data;
}

Problem problemWith(Penalty::Kind kind, bool intercept, bool standardize) {
  return {.penalty = {.kind = kind}, .intercept = intercept, .standardize = standardize};
}

void forEachProblem(const std::vector<Family>& families, int count, Penalty::Kind kind,
                    const std::function<void(const Data&, const Problem&)>& check) {
  for (std::size_t family = 0; family < families.size(); ++family) {
    for (int seed = 0; seed < count && !testing::Test::HasFailure(); ++seed) {
      SCOPED_TRACE(testing::Message() << "family " << family << ", seed " << seed);
      Random random(seed);
      check(families[family](random), problemWith(kind, seed % 3 != 0, seed % 2 != 0));
    }
  }
}

double meanSquaredError(const Data& data, const Hyperplane& plane) {
  return static_cast<double>(residuals(data, plane).squaredNorm() / data.y.size());
}

double objective(const Data& data, const Problem& problem, double lambda, const Hyperplane& plane) {
  Long penalty = 0;
  for (Index j = 0; j < data.x.cols(); ++j) {
    const Long u = plane.weights[j] * unitOf(data, problem, j);
    penalty += problem.penalty.kind == Penalty::Kind::L1 ? std::abs(u) : u * u;
  }
  return meanSquaredError(data, plane) + static_cast<double>(lambda * penalty);
}

double optimalityError(const Data& data, const Problem& problem, double lambda,
                       const Hyperplane& plane) {
  const LongVector residual = residuals(data, plane);
  const Long count = data.y.size();
  const Long size = std::max(data.y.norm(), 1e-300);
  Long worst = problem.intercept ? std::abs(residual.sum()) / (std::sqrt(count) * size) : 0;
  for (Index j = 0; j < data.x.cols(); ++j) {
    const LongVector column = centred(data.x.col(j), problem.intercept);
    const Long pull = 2 * column.dot(residual) / count;
    const Long unit = unitOf(data, problem, j);
    const Long weight = plane.weights[j];
    Long breach = std::abs(pull - 2 * lambda * unit * unit * weight);
    if (problem.penalty.kind == Penalty::Kind::L1) {
      breach = weight == 0 ? std::abs(pull) - lambda * unit
                           : std::abs(pull - std::copysign(lambda * unit, weight));
    }
    if (!(breach <= 0)) worst = std::max(breach * count / (column.norm() * size), worst);
  }
  return static_cast<double>(worst);
}

Hyperplane referenceRidge(const Data& data, const Problem& problem, double lambda) {
  const Index m = data.x.rows();
  const Index n = data.x.cols();
  // Below each column, an identity records what combination of the originals it has become.
  std::vector<LongVector> columns(n + 1, LongVector::Zero(m + 2 * n));
  for (Index j = 0; j <= n; ++j) {
    columns[j].head(m) = centred(j < n ? Vector(data.x.col(j)) : data.y, problem.intercept);
    if (j < n) columns[j][m + j] = std::sqrt(Long{lambda} * m) * unitOf(data, problem, j);
    if (j < n) columns[j][m + n + j] = -1;
    for (Index pass = 0; pass < 2 * j; ++pass) {
      const LongVector& earlier = columns[pass % j];
      const Long squares = earlier.head(m + n).squaredNorm();
      if (squares > 0) {
        columns[j] -= earlier.head(m + n).dot(columns[j].head(m + n)) / squares * earlier;
      }
    }
  }
  Hyperplane plane{columns[n].tail(n).cast<double>(), 0};
  if (problem.intercept) plane.bias = static_cast<double>(residuals(data, plane).mean());
  return plane;
}

}  // namespace hyperplane::squared
