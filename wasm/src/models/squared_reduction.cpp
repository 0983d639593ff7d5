#include "models/squared_reduction.hpp"

#include <algorithm>
#include <cmath>

#include "data/finite.hpp"
#include "linalg/cholesky.hpp"
#include "linalg/householder.hpp"
#include "linalg/products.hpp"
#include "linalg/simd.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

/// Centring, or taking a fold away, may shrink a sum of squares by this factor: six bits.
constexpr double mostCancellation = 64;

/// All but the system's loss, from the means and deviations of the columns of (X, y).
Reduction frameOf(const Vector& mean, const Vector& deviation, double count,
                  const Problem& problem) {
  const Index n = mean.size() - 1;
  Reduction result;
  result.scaling =
      scalingOf(mean.head(n), deviation.head(n), problem.intercept, problem.standardize);
  result.system.sizes.resize((result.scaling.spread.array() > 0).count());
  Index kept = 0;
  for (Index j = 0; j < n; ++j) {
    if (result.scaling.spread[j] == 0) continue;
    result.features.push_back(j);
    result.system.sizes[kept++] = result.scaling.spread[j] / result.scaling.unit[j];
  }
  const Scaling target = scalingOf(mean.tail(1), deviation.tail(1), problem.intercept, false);
  result.targetCentre = target.centre[0];
  result.targetScale = target.spread[0];
  result.system.rounding = 4 * epsilon * std::sqrt(count + static_cast<double>(kept));
  return result;
}

/// `centred` holds the centred columns of (X, y) in any orthonormal basis. Without an intercept it
/// has a last row to spare, for the part along the constant vector.
Reduction designOf(Matrix centred, const Vector& mean, Index count, const Problem& problem) {
  const Index n = mean.size() - 1;
  const Index height = centred.rows() - (problem.intercept ? 0 : 1);
  const double root = std::sqrt(count);
  Vector deviation(n + 1);
  for (Index j = 0; j <= n; ++j) deviation[j] = safeNorm(centred.col(j).head(height)) / root;
  if (!problem.intercept) centred.row(height) = root * mean;
  if (!(root * (mean.cwiseAbs() + deviation)).allFinite()) {
    refuse("X or y has values so large that their sums overflow; use smaller units");
  }

  Reduction result = frameOf(mean, deviation, static_cast<double>(count), problem);
  const Index kept = result.system.sizes.size();
  Design design{{}, Vector::Zero(centred.rows()), Vector(kept)};
  if (result.targetScale > 0) design.target = centred.col(n) / (root * result.targetScale);
  if (result.targetScale == 0) result.targetScale = 1;
  for (Index k = 0; k < kept; ++k) {
    const Index j = result.features[k];
    const double spread = result.scaling.spread[j];
    centred.col(k) = centred.col(j) * (1 / (root * spread));
    // The data were rounded before they were centred.
    design.noise[k] = 2 * result.system.rounding + epsilon * std::abs(mean[j]) / spread;
  }
  centred.conservativeResize(Eigen::NoChange, kept);
  design.columns = std::move(centred);
  result.system.loss = std::move(design);
  return result;
}

/// Centres by reflecting the constant vector onto the first row, which then drops out. So m rows
/// leave m − 1, and no singular direction is left for rounding to fill.
Reduction reduceWide(const Sample& sample, const Problem& problem) {
  const Index n = sample.x.cols();
  const Index height = sample.size() - 1;
  Matrix centred(height + (problem.intercept ? 0 : 1), n + 1);
  Vector mean(n + 1);
  mean.head(n) = sample.x.row(sample.rows[0]);
  mean[n] = sample.y[sample.rows[0]];
  const auto count = static_cast<double>(sample.size());
  const auto centre = [&](Index j) {
    auto column = centred.col(j).head(height);
    const double sum = column.sum();
    column.array() -= sum / (count + std::sqrt(count));
    mean[j] += sum / count;
  };
  // A strip of columns is centred while it is still in the cache.
  constexpr Index strip = 64;
  for (Index first = 0; first < n; first += strip) {
    const Index width = std::min(strip, n - first);
    transposeShifted(sample.x.middleCols(first, width), sample.rows.subspan(1), &mean[first],
                     centred.block(0, first, height, width));
    for (Index j = first; j < first + width; ++j) centre(j);
  }
  for (Index i = 0; i < height; ++i) centred(i, n) = sample.y[sample.rows[i + 1]] - mean[n];
  centre(n);
  if (!mean.allFinite()) requireFiniteRows(sample.x);
  return designOf(std::move(centred), mean, sample.size(), problem);
}

}  // namespace

std::optional<Reduction> reduceMoments(const Matrix& sums, const Vector& squares,
                                       const Vector& shift, const Problem& problem) {
  const Index n = shift.size() - 1;
  const double count = sums(n + 1, n + 1);
  const Vector offset = sums.col(n + 1).head(n + 1) / count;
  const Vector variance = sums.diagonal().head(n + 1) / count - offset.cwiseAbs2();
  for (Index j = 0; j <= n; ++j) {
    if (mostCancellation * count * variance[j] < squares[j]) return std::nullopt;
  }
  const Vector mean = shift + offset;
  Reduction result = frameOf(mean, variance.cwiseSqrt(), count, problem);
  if (result.targetScale == 0) return std::nullopt;

  // Products of the scaled columns of (X, y). With y among them, a near-perfect fit, whose loss
  // would be lost to cancellation, counts as ill-conditioned too.
  std::vector<Index> columns = result.features;
  columns.push_back(n);
  const Index kept = result.system.sizes.size();
  Vector factor(kept + 1);
  for (Index k = 0; k < kept; ++k) factor[k] = 1 / result.scaling.spread[columns[k]];
  factor[kept] = 1 / result.targetScale;
  Matrix products(kept + 1, kept + 1);
  for (Index b = 0; b <= kept; ++b) {
    const Index j = columns[b];
    for (Index a = b; a <= kept; ++a) {
      const Index i = columns[a];
      double value = (sums(i, j) * (1 / count) - offset[i] * offset[j]) * factor[a] * factor[b];
      if (!problem.intercept) value += (mean[i] * factor[a]) * (mean[j] * factor[b]);
      products(a, b) = products(b, a) = value;
    }
  }
  Cholesky cholesky(products);
  if (!cholesky.succeeded()) return std::nullopt;
  const double inverseNorm = cholesky.inverseNorm();
  if (!(inverseNorm <= safeCondition)) return std::nullopt;
  result.system.loss =
      NormalEquations{products.topLeftCorner(kept, kept), products.col(kept).head(kept),
                      inverseNorm, std::move(cholesky).upper()};
  return result;
}

Reduction reduceTriangle(const RowMatrix& triangle, Index count, const Vector& shift,
                         const Problem& problem) {
  const Index width = shift.size();
  Matrix centred(width + (problem.intercept ? 0 : 1), width);
  centred.topRows(width) = triangle.bottomRightCorner(width, width);
  const Vector mean = shift + triangle.row(0).tail(width).transpose() / triangle(0, 0);
  return designOf(std::move(centred), mean, count, problem);
}

Reduction reduceRows(const Sample& sample, const Problem& problem) {
  if (!isTall(sample.size(), sample.x.cols())) return reduceWide(sample, problem);
  requireFiniteRows(sample.x);
  const Vector shift = roughCentre(sample);
  return reduceTriangle(triangleOf(sample, shift), sample.size(), shift, problem);
}

// H K H, where H = I − vvᵀ is the reflection of `reduceWide`. Its first row is the design's last,
// negated, if it is kept at all.
Matrix betweenRows(const Matrix& ofDesign, bool intercept) {
  const Index m = ofDesign.rows() + (intercept ? 1 : 0);
  Matrix result = Matrix::Zero(m, m);
  result.bottomRightCorner(m - 1, m - 1) = ofDesign.topLeftCorner(m - 1, m - 1);
  for (Index i = 0; i < m && !intercept; ++i) {
    result(0, i) = result(i, 0) = i == 0 ? ofDesign(m - 1, m - 1) : -ofDesign(i - 1, m - 1);
  }
  const double root = std::sqrt(static_cast<double>(m));
  Vector v = Vector::Constant(m, 1 / std::sqrt(root * (root + 1)));
  v[0] *= root + 1;
  Vector image = symmetricTimes(result, v);
  simd::addScaled(image.data(), -image.dot(v) / 2, v.data(), m);
  for (Index j = 0; j < m; ++j) {
    simd::addScaled(&result(0, j), -v[j], image.data(), m);
    simd::addScaled(&result(0, j), -image[j], v.data(), m);
  }
  return result;
}

Reduction reduce(const Sample& sample, const Problem& problem) {
  if (isTall(sample.size(), sample.x.cols())) {
    const Vector shift = roughCentre(sample);
    const Matrix sums = moments(sample, shift);
    if (momentsInRange(sample, shift, sums)) {
      if (auto result = reduceMoments(sums, sums.diagonal(), shift, problem))
        return *std::move(result);
    }
  }
  return reduceRows(sample, problem);
}

}  // namespace hyperplane
