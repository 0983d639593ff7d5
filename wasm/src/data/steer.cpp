#include "data/steer.hpp"

#include <cmath>

#include "data/scaling.hpp"
#include "refuse.hpp"

namespace hyperplane {

Dataset steer(const RowsView& x, const VectorView& y, double correlation, const Vector& weights) {
  require(x.cols() == 2 && x.rows() > 0, "X must have two columns, and at least one row");
  require(y.size() == x.rows(), "y must have one value for each row of X");
  require(std::abs(correlation) <= 1, "correlation must be from −1 to 1");
  require(weights.size() == 2 && weights.allFinite(), "weights must be two finite numbers");
  const Scaling scaling = measureColumns(x, true, true);
  require(scaling.spread.minCoeff() > 0, "Both columns of X must vary");
  const RowMatrix z = scaledRows(x, scaling, scaling.spread);
  const auto rows = static_cast<double>(x.rows());

  // The sum and the difference of two standardised columns are orthogonal, and span both.
  Vector residuals = y.array() - y.mean();
  const auto axis = [&](double sign) -> Vector {
    const Vector mixed = z.col(0) + sign * z.col(1);
    require(mixed.squaredNorm() > 1e-16 * rows, "The two columns of X must not be collinear");
    const Vector unit = mixed.normalized();
    residuals -= unit.dot(residuals) * unit;
    return std::sqrt(rows * (1 + sign * correlation) / 2) * unit;
  };
  const Vector sum = axis(1);
  const Vector difference = axis(-1);

  Dataset data{RowMatrix(x.rows(), 2), residuals};
  data.x << sum + difference, sum - difference;
  data.y += weights[0] * data.x.col(0) + weights[1] * data.x.col(1);
  return data;
}

}  // namespace hyperplane
