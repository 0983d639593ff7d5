#include "drawing/outlines.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "objective/norm.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

/// Points in a quarter turn. It is even, so that the diagonal is among them.
constexpr Index quarter = 48;

double angleOf(Index point) {
  return std::numbers::pi / 2 * static_cast<double>(point) / quarter;
}

}  // namespace

RowMatrix ballOutline(double p, double radius) {
  require(p >= 0.01, "p must be at least 0.01");
  require(radius >= 0 && std::isfinite(radius), "radius must be a finite number, at least 0");
  // Below p = 2, powers crowd the points towards the tips, where the edge turns fastest.
  const double power = std::max(1.0, 2 / p);
  RowMatrix outline(4 * quarter, 2);
  for (Index k = 0; k < quarter; ++k) {
    Eigen::Vector2d point(std::pow(std::cos(angleOf(k)), power),
                          std::pow(std::sin(angleOf(k)), power));
    point *= radius / pNorm(point, p);
    for (Index quadrant = 0; quadrant < 4; ++quadrant) {
      outline.row(quadrant * quarter + k) = point;
      point = Eigen::Vector2d(-point[1], point[0]);
    }
  }
  return outline;
}

Bowl::Bowl(const RowsView& x, bool intercept, double lambda) {
  require(x.cols() == 2 && x.rows() > 0, "X must have two columns, and at least one row");
  require(lambda >= 0 && std::isfinite(lambda), "lambda must be a finite number, at least 0");
  const Vector first = x.col(0).array() - (intercept ? x.col(0).mean() : 0);
  const Vector second = x.col(1).array() - (intercept ? x.col(1).mean() : 0);
  angle = std::atan2(2 * first.dot(second), first.squaredNorm() - second.squaredNorm()) / 2;
  // Variances along the axes keep their accuracy where a determinant would cancel.
  const auto variance = [&](double a, double b) {
    return (a * first + b * second).squaredNorm() / static_cast<double>(x.rows());
  };
  const double most = variance(std::cos(angle), std::sin(angle));
  const double least = variance(-std::sin(angle), std::cos(angle));
  require(std::isfinite(most), "The variance of X is too large to represent");
  steep = most + lambda;
  flat = (least > 1e-28 * most ? least : 0) + lambda;
}

RowMatrix Bowl::contour(const Eigen::Vector2d& centre, double height) const {
  require(height >= 0 && std::isfinite(height), "heights must be finite, and at least 0");
  const double least = 1e-8 * (steep > 0 ? steep : 1);
  const Eigen::Vector2d across = Eigen::Vector2d(std::cos(angle), std::sin(angle)) *
                                 std::sqrt(height / std::max(steep, least));
  const Eigen::Vector2d along = Eigen::Vector2d(-std::sin(angle), std::cos(angle)) *
                                std::sqrt(height / std::max(flat, least));
  RowMatrix outline(4 * quarter, 2);
  for (Index k = 0; k < outline.rows(); ++k) {
    outline.row(k) = centre + std::cos(angleOf(k)) * across + std::sin(angleOf(k)) * along;
  }
  return outline;
}

}  // namespace hyperplane
