#include "solvers/convex/smoothing.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/products.hpp"
#include "linalg/simd.hpp"
#include "objective/norm.hpp"
#include "solvers/convex/gram_factor.hpp"
#include "solvers/convex/subsets.hpp"

namespace hyperplane::convex {
namespace {

constexpr int stepLimit = 30;
constexpr Index hessianRowsPerColumn = 20;

/// Across ±width a row's slope rises evenly through its range.
Vector roundedSlopes(const Task& task, const Vector& residuals, double width) {
  const auto low = task.range.low.array();
  return low +
         (task.range.high.array() - low) * (residuals.array() * (0.5 / width) + 0.5).max(0).min(1);
}

/// Σ slope · shift, for those slopes at residuals + length · shifts.
double slopeAlong(const Task& task, const Vector& residuals, double width, const Vector& shifts,
                  double length) {
  using simd::Pair;
  const Pair wide{width, width};
  const Pair perWidth = 0.5 / wide;
  Pair total{};
  simd::forPairs(shifts.size(), [&](auto read) {
    const Pair shift = read(shifts.data());
    const Pair low = read(task.range.low.data());
    const Pair inside = simd::min(simd::max(read(residuals.data()) + length * shift, -wide), wide);
    total += shift * (low + (read(task.range.high.data()) - low) * (inside + wide) * perWidth);
  });
  return simd::sum(total);
}

/// The Hessian comes from the rows in the rounded part, or a sample of them.
GramFactor roundedHessian(const Task& task, const Vector& residuals, double width,
                          const Vector& ridge) {
  const Indices inside = atMost(residuals.cwiseAbs(), width);
  const Indices sample = thinned(inside, hessianRowsPerColumn * task.rows.cols());
  const double total =
      (task.range.high[0] - task.range.low[0]) / (2 * width) * static_cast<double>(inside.size());
  // A column may be constant on these rows; a trace of its curvature on all rows stands in.
  const double trace = 1e-6 * total / static_cast<double>(residuals.size());
  return {gatherRows(task.rows, sample),
          Vector::Constant(std::ssize(sample), total / static_cast<double>(sample.size())),
          ridge + trace * task.lengths.cwiseAbs2()};
}

/// Near a root of an increasing `slopeAt`, by secants inside a bracket.
double lineSearch(double firstSlope, const auto& slopeAt) {
  double low = 0;
  double lowSlope = firstSlope;
  double high = infinity;
  double highSlope = 0;
  double length = 1;
  for (int count = 0; count < 12; ++count) {
    const double slope = slopeAt(length);
    const double secant = length * firstSlope / (firstSlope - slope);
    if (std::abs(slope) < -0.3 * firstSlope) return secant;
    (slope < 0 ? low : high) = length;
    (slope < 0 ? lowSlope : highSlope) = slope;
    length = std::isinf(high)
                 ? std::clamp(secant, 1.5 * length, 8 * length)
                 : low + (high - low) * std::clamp(lowSlope / (lowSlope - highSlope), 0.1, 0.9);
  }
  return low;
}

/// The penalty as a quadratic with the same gradient, once the norm's corners are rounded off too.
Vector roundedRidge(const Task& task, const Vector& point, double width) {
  Vector ridge = task.ridge();
  if (!task.hasNorm()) return ridge;
  const double blur = 0.05 * width * std::sqrt(static_cast<double>(task.rows.rows()));
  Vector sizes(task.weights);
  for (Index j = 0; j < sizes.size(); ++j)
    sizes[j] = std::hypot(point[j], blur / (task.lengths[j] + 1e-100));
  ridge.head(task.weights) +=
      task.penalty.norm * pNormGradient(sizes, task.penalty.p).cwiseQuotient(sizes);
  return ridge;
}

}  // namespace

double widthHolding(const Vector& residuals, Index count) {
  const Index stride = std::max<Index>(count / 40, 1) | 1;
  Vector sample(residuals.size() / stride);
  for (Index k = 0; k < sample.size(); ++k) sample[k] = std::abs(residuals[k * stride]);
  return smallest(sample, count / stride);
}

Estimate smoothedEstimate(const Task& task, Index band) {
  const Index m = task.rows.rows();
  Vector point = Vector::Zero(task.rows.cols());
  Vector residuals = -task.targets;
  Index count = std::max(m / 2, band);
  // The first, rough steps need only a sample.
  if (const Index few = m / 8; few > 50 * task.rows.cols()) {
    point = smoothedEstimate(task.sample(few), few / 3).point;
    residuals += times(task.rows, point);
    count = std::max(static_cast<Index>(
                         4 * std::sqrt(static_cast<double>(m) * static_cast<double>(point.size()))),
                     band);
  }
  for (int step = 0; step < stepLimit; ++step) {
    // Targets are of size 1. A wider rounding would push separable classes apart without end.
    const double width = std::min(widthHolding(residuals, count), 1.0);
    if (!(width > 1e-9)) break;
    const Vector ridge = roundedRidge(task, point, width);
    const Vector force = -transposeTimes(task.rows, roundedSlopes(task, residuals, width)) -
                         ridge.cwiseProduct(point);
    const Vector move = roundedHessian(task, residuals, width, ridge).solve(force);
    const double decrease = force.dot(move);
    if (!(decrease > 0 && decrease < infinity)) break;
    const Vector shifts = times(task.rows, move);
    const double length = lineSearch(-decrease, [&](double trial) {
      return slopeAlong(task, residuals, width, shifts, trial) +
             ridge.cwiseProduct(move).dot(point + trial * move);
    });
    point += length * move;
    residuals += length * shifts;

    // How far rows moved, counted in the rows that they passed.
    const double travel = length * shifts.lpNorm<1>() / static_cast<double>(m) / width;
    const auto passed = static_cast<Index>(travel * static_cast<double>(count));
    if (count <= 3 * band && 2 * passed < band) break;
    count = std::max(band, std::clamp(passed, count / 8, count * 7 / 10));
  }
  return {point, residuals};
}

}  // namespace hyperplane::convex
