#include "data/synthetic.hpp"

#include <cmath>

#include "data/limits.hpp"
#include "data/random.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

Vector normals(Random random, Index count) {
  Vector values(count);
  for (double& value : values) value = random.normal();
  return values;
}

/// 3, −2.4, 2, −1.71, 1.5, …: all different, so that their paths can be told apart.
double trueWeight(Index feature) {
  return (feature % 2 == 0 ? 12 : -12) / static_cast<double>(4 + feature);
}

}  // namespace

Synthetic generate(const SyntheticOptions& options) {
  const auto [rows, features, informative, correlation, noise, seed] = options;
  require(rows >= 1 && features >= 1, "rows and features must be at least 1");
  requireWithinLimits(static_cast<double>(rows), static_cast<double>(features), "X");
  require(informative >= 0, "informative must be at least 0");
  require(correlation >= 0 && correlation <= 1, "correlation must be from 0 to 1");
  require(noise >= 0 && std::isfinite(noise), "noise must be a finite number, at least 0");

  Synthetic result{{RowMatrix(rows, features), noise * normals(Random(seed, 0), rows)},
                   Vector::Zero(features)};
  const Vector shared = std::sqrt(correlation) * normals(Random(seed, 1), rows);
  for (Index j = 0; j < features; ++j) {
    const Vector column = shared + std::sqrt(1 - correlation) * normals(Random(seed, 2 + j), rows);
    result.data.x.col(j) = column;
    if (j >= informative) continue;
    result.weights[j] = trueWeight(j);
    result.data.y += result.weights[j] * column;
  }
  return result;
}

}  // namespace hyperplane
