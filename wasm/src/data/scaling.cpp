#include "data/scaling.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "data/finite.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

constexpr double constantWithin = 4 * epsilon;
/// Below this a spread has lost digits to underflow, and its reciprocal may overflow.
constexpr double leastSpread = std::numeric_limits<double>::min();

/// A power of two, so that dividing by it is exact, near each column's largest magnitude.
Vector magnitudes(const RowsView& rows) {
  Vector largest = Vector::Constant(rows.cols(), leastSpread);
  for (Index i = 0; i < rows.rows(); ++i) {
    largest = largest.cwiseMax(rows.row(i).transpose().cwiseAbs());
  }
  for (double& value : largest) value = std::ldexp(1.0, std::min(std::ilogb(value), 1022));
  return largest;
}

/// Each column's mean and variance, from the sums of d = x · shrink − shift and of d².
struct Spread {
  Vector mean;
  Vector variance;
  /// The mean of d². The variance has lost as many digits as this is larger.
  Vector square;
};

Spread spreadAbout(const RowsView& rows, const Vector& shrink, const Vector& shift) {
  const Index n = rows.cols();
  Vector sums = Vector::Zero(n);
  Vector squares = Vector::Zero(n);
  // Rows a quarter apart make four long runs, which memory fetches ahead well.
  const auto add = [&, sum = sums.data(), square = squares.data(), scale = shrink.data(),
                    centre = shift.data()](auto... row) {
    const auto addAt = [&](auto read, auto write, Index j) {
      const auto scaled = read(scale + j);
      const auto middle = read(centre + j);
      const auto total = [&](auto... d) {
        write(sum + j, read(sum + j) + (d + ...));
        write(square + j, read(square + j) + ((d * d) + ...));
      };
      total(read(row + j) * scaled - middle...);
    };
    for (Index j = 0; j + 2 <= n; j += 2) addAt(simd::load, simd::store, j);
    if (n & 1) addAt(simd::loadOne, simd::storeOne, n - 1);
  };
  const auto at = [data = rows.data(), stride = rows.outerStride()](Index i) {
    return data + i * stride;
  };
  const Index q = rows.rows() / 4;
  for (Index i = 0; i < q; ++i) add(at(i), at(i + q), at(i + 2 * q), at(i + 3 * q));
  for (Index i = 4 * q; i < rows.rows(); ++i) add(at(i));
  sums /= static_cast<double>(rows.rows());
  squares /= static_cast<double>(rows.rows());
  return {shift + sums, (squares - sums.cwiseAbs2()).cwiseMax(0), squares};
}

/// Whether the squares neither cancelled, overflowed nor underflowed.
bool isAccurate(const Spread& spread) {
  for (Index j = 0; j < spread.mean.size(); ++j) {
    const double square = spread.square[j];
    if (!(square <= 16 * spread.variance[j] && square < 1e200)) return false;
    if (square < 1e-200 && std::abs(spread.mean[j]) < 1e-50) return false;
  }
  return true;
}

}  // namespace

Scaling scalingOf(const VectorView& mean, const VectorView& deviation, bool intercept,
                  bool standardize) {
  const Index n = mean.size();
  Scaling scaling{Vector::Zero(n), Vector::Zero(n), Vector::Ones(n)};
  if (intercept) scaling.centre = mean;
  for (Index j = 0; j < n; ++j) {
    const bool varies = deviation[j] > std::max(constantWithin * std::abs(mean[j]), leastSpread);
    if (intercept && !varies) continue;
    const double spread = intercept ? deviation[j] : std::hypot(mean[j], deviation[j]);
    if (spread < leastSpread) continue;
    scaling.spread[j] = spread;
    // Without an intercept a constant column stands in for one, and is scaled to ±1.
    if (standardize) scaling.unit[j] = varies ? deviation[j] : spread;
  }
  return scaling;
}

Scaling measureColumns(const RowsView& rows, bool intercept, bool standardize) {
  // One pass about the mean of a few rows is nearly always enough.
  Vector size = Vector::Ones(rows.cols());
  const RowsView few = rows.topRows(std::min<Index>(rows.rows(), 16));
  Spread spread = spreadAbout(rows, size, spreadAbout(few, size, rows.row(0)).mean);
  if (!isAccurate(spread)) {
    requireFiniteRows(rows);
    size = magnitudes(rows);
    const Vector shrink = size.cwiseInverse();
    const Vector first = shrink.cwiseProduct(rows.row(0).transpose());
    spread = spreadAbout(rows, shrink, spreadAbout(rows, shrink, first).mean);
  }
  return scalingOf(spread.mean.cwiseProduct(size), spread.variance.cwiseSqrt().cwiseProduct(size),
                   intercept, standardize);
}

Vector multipliers(const Scaling& scaling, const VectorView& divisor) {
  return (scaling.spread.array() > 0).select(divisor.cwiseInverse(), 0);
}

RowMatrix scaledRows(const RowsView& rows, const Scaling& scaling, const VectorView& divisor) {
  const Vector factor = multipliers(scaling, divisor);
  RowMatrix scaled(rows.rows(), rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) {
    scaled.row(i) = (rows.row(i) - scaling.centre.transpose()).cwiseProduct(factor.transpose());
  }
  return scaled;
}

Hyperplane unscaled(const Hyperplane& model, const Scaling& scaling, const VectorView& divisor) {
  Hyperplane result{model.weights.cwiseProduct(multipliers(scaling, divisor)), model.bias};
  result.bias -= result.weights.dot(scaling.centre);
  return result;
}

}  // namespace hyperplane
