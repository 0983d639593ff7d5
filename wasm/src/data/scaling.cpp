#include "data/scaling.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/finite.hpp"

namespace hyperplane {
namespace {

constexpr double kConstantWithin = 4 * std::numeric_limits<double>::epsilon();
/// Below this a spread has lost digits to underflow, and its reciprocal may overflow.
constexpr double kLeastSpread = std::numeric_limits<double>::min();

/// A power of two, so that dividing by it is exact, near each column's largest magnitude.
Vector magnitudes(RowsView rows) {
  Vector largest = Vector::Constant(rows.cols(), kLeastSpread);
  for (Index i = 0; i < rows.rows(); ++i) {
    largest = largest.cwiseMax(rows.row(i).transpose().cwiseAbs());
  }
  for (double& value : largest) value = std::ldexp(1.0, std::min(std::ilogb(value), 1022));
  return largest;
}

}  // namespace

Scaling scalingOf(VectorView mean, VectorView deviation, bool intercept, bool standardize) {
  const Index n = mean.size();
  Scaling scaling{Vector::Zero(n), Vector::Zero(n), Vector::Ones(n)};
  if (intercept) scaling.centre = mean;
  for (Index j = 0; j < n; ++j) {
    const bool varies = deviation[j] > std::max(kConstantWithin * std::abs(mean[j]), kLeastSpread);
    if (intercept && !varies) continue;
    const double spread = intercept ? deviation[j] : std::hypot(mean[j], deviation[j]);
    if (spread < kLeastSpread) continue;
    scaling.spread[j] = spread;
    // Without an intercept a constant column stands in for one, and is scaled to ±1.
    if (standardize) scaling.unit[j] = varies ? deviation[j] : spread;
  }
  return scaling;
}

Scaling measureColumns(RowsView rows, bool intercept, bool standardize) {
  const auto count = static_cast<double>(rows.rows());
  const Vector size = magnitudes(rows);
  const Vector shrink = size.cwiseInverse();
  const auto row = [&](Index i) { return rows.row(i).transpose().cwiseProduct(shrink); };

  const Vector first = row(0);
  Vector sum = Vector::Zero(rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) sum += row(i) - first;
  if (!sum.allFinite()) requireFiniteRows(rows);
  const Vector mean = first + sum / count;

  // The corrected two-pass formula: the second sum is what rounding left of the first.
  Vector squares = Vector::Zero(rows.cols());
  sum.setZero();
  for (Index i = 0; i < rows.rows(); ++i) {
    sum += row(i) - mean;
    squares += (row(i) - mean).cwiseAbs2();
  }
  sum /= count;
  const Vector deviation = (squares / count - sum.cwiseAbs2()).cwiseMax(0).cwiseSqrt();
  return scalingOf((mean + sum).cwiseProduct(size), deviation.cwiseProduct(size), intercept,
                   standardize);
}

Vector multipliers(const Scaling& scaling, VectorView divisor) {
  return (scaling.spread.array() > 0).select(divisor.cwiseInverse(), 0);
}

RowMatrix scaledRows(RowsView rows, const Scaling& scaling, VectorView divisor) {
  const Vector factor = multipliers(scaling, divisor);
  RowMatrix scaled(rows.rows(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    scaled.row(i) = (rows.row(i) - scaling.centre.transpose()).cwiseProduct(factor.transpose());
  }
  return scaled;
}

Hyperplane unscaled(const Hyperplane& model, const Scaling& scaling, VectorView divisor) {
  Hyperplane result{model.weights.cwiseProduct(multipliers(scaling, divisor)), model.bias};
  result.bias -= result.weights.dot(scaling.centre);
  return result;
}

}  // namespace hyperplane
