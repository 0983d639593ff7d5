#include "models/convex_frame.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/cholesky.hpp"
#include "linalg/products.hpp"
#include "linalg/simd.hpp"
#include "objective/norm.hpp"
#include "solvers/convex/basis.hpp"

namespace hyperplane {
namespace {

/// A column this much larger than the penalty's scale is scaled down to this size, so that its
/// square cannot overflow. That raises its penalty, which matters only if the loss vanishes too.
constexpr double largestSpread = 0x1p150;

struct RowKernel {
  Cholesky factor;
  /// What a constant column adds to each product.
  double constant;
};

/// The factor of the rows' products with each other, unless they are out of range or ill
/// conditioned. Centred rows are dependent: a constant column mends that, and the bias absorbs it.
std::optional<RowKernel> factorRows(const RowsView& rows, bool centred) {
  Matrix products = outerGram(rows);
  const double constant = centred ? products.trace() / static_cast<double>(products.size()) : 0;
  products.array() += constant;
  const double norm = products.norm();
  if (!(norm > 1e-100 && norm < 1e100)) return std::nullopt;
  Cholesky factor(products);
  if (!factor.succeeded() || !(norm * factor.inverseNorm() <= 1e5)) return std::nullopt;
  return RowKernel{std::move(factor), constant};
}

/// 1 for any ordinary size; else a power of two near it.
double scaleNear(double size) {
  if (size == 0) return 0;
  return std::ldexp(1.0, std::clamp(std::ilogb(size), -1000, 1000) / 64 * 64);
}

/// The size of column at which these terms begin to matter.
double columnScaleFor(const Penalty::Terms& terms) {
  return scaleNear(std::max(terms.norm, std::sqrt(terms.square)));
}

}  // namespace

ConvexFrame::ConvexFrame(const RowsView& rows, const VectorView& targets, const Problem& problem,
                         const Strength& strength)
    : problem_(problem),
      rowCount_(rows.rows()),
      scaling_(measureColumns(rows, problem.intercept, problem.standardize)) {
  task_.loss = problem.loss;
  scaleTargets(targets);
  if (strength.radius) {
    columnScale_ = scaleNear(targetScale_ / *strength.radius);
    task_.radius = *strength.radius / targetScale_ * columnScale_;
    task_.penalty.p = problem.penalty.p;
  } else {
    columnScale_ = columnScaleFor(termsAt(strength.lambda));
    retune(strength.lambda);
  }
  scaleColumns(rows);
  if (!isPenalised() && !convex::spansColumns(task_.rows, convex::allIndices(rows.rows())))
    changeBasis();
  // A plot's few columns seldom run away, and a tether would be slow to find a narrow margin.
  task_.tethered = task_.mayRunAway() && rows.cols() > 2 && !task_.isSmall();
  if (problem.loss == Loss::Squared && rows.rows() > 2 * rows.cols() + 2) compressRows();
  if (isPenalised() && !strength.radius && problem.penalty.terms().norm == 0 &&
      rows.cols() > 3 * rows.rows())
    compressColumns();
}

void ConvexFrame::scaleTargets(const VectorView& targets) {
  task_.targets = targets;
  if (!classifies(problem_.loss)) {
    const RowsView column = Eigen::Map<const RowMatrix>(targets.data(), targets.size(), 1);
    const Scaling own = measureColumns(column, problem_.intercept, false);
    targetCentre_ = own.centre[0];
    if (own.spread[0] > 0) targetScale_ = own.spread[0];
    task_.targets = (targets.array() - targetCentre_) * multipliers(own, own.spread)[0];
  }
  task_.range = slopeRange(problem_.loss, task_.targets);
}

void ConvexFrame::scaleColumns(const RowsView& rows) {
  const Index m = rows.rows();
  const Index n = task_.weights = rows.cols();
  divisors_ = isPenalised()
                  ? (columnScale_ * scaling_.unit).cwiseMax(scaling_.spread / largestSpread)
                  : scaling_.spread;
  const Vector factors = multipliers(scaling_, divisors_);
  const double* const centre = scaling_.centre.data();
  const double* const factor = factors.data();
  task_.rows.resize(m, n + (problem_.intercept ? 1 : 0));
  for (Index i = 0; i < m; ++i) {
    const double* const from = rows.row(i).data();
    double* const to = task_.rows.row(i).data();
    for (Index j = 0; j + 1 < n; j += 2) {
      simd::store(to + j, (simd::load(from + j) - simd::load(centre + j)) * simd::load(factor + j));
    }
    to[n - 1] = (from[n - 1] - centre[n - 1]) * factor[n - 1];
    if (problem_.intercept) to[n] = 1;
  }
  task_.lengths.setConstant(task_.rows.cols(), std::sqrt(static_cast<double>(m)));
  task_.lengths.head(n).array() *= scaling_.spread.cwiseProduct(factors).array();
}

void ConvexFrame::changeBasis() {
  const Index n = task_.weights;
  const Vector offsets = scaling_.centre.cwiseProduct(multipliers(scaling_, divisors_)).cwiseAbs();
  // In a column of few values, such as a dummy, the rounding errors of a sum do not cancel.
  const auto count = static_cast<double>(rowCount_);
  const Vector noise = epsilon * (offsets.array() + 16 + std::sqrt(count) + count / 2);
  directions_ = convex::effectiveDirections(task_.rows.leftCols(n), noise);
  const Index rank = task_.weights = directions_->rows();
  RowMatrix rows = RowMatrix::Ones(task_.rows.rows(), task_.rows.cols() - n + rank);
  rows.leftCols(rank) = productTransposed(task_.rows.leftCols(n), *directions_);
  task_.rows = std::move(rows);
  task_.lengths.setConstant(task_.rows.cols(), std::sqrt(static_cast<double>(task_.rows.rows())));
}

// ‖Xw − y‖ = ‖R (w, −1)‖, where RᵀR is the Gram matrix of [X y]. Both are centred, so b is 0.
void ConvexFrame::compressRows() {
  const Index n = task_.weights;
  const RowsView columns = task_.rows.leftCols(n);
  Vector lengths(n + 1);
  lengths << task_.lengths.head(n), task_.targets.norm();
  Matrix moments(n + 1, n + 1);
  moments.topLeftCorner(n, n) = gram(columns);
  moments.row(n) << transposeTimes(columns, task_.targets).transpose(), lengths[n] * lengths[n];
  for (Index j = 0; j <= n; ++j) {
    for (Index i = j; i <= n; ++i)
      moments(i, j) = i == j ? 1 : moments(i, j) / std::max(lengths[i] * lengths[j], 1e-300);
  }
  // Forming the Gram matrix costs as many digits as its condition number has.
  const Cholesky factor(moments);
  if (!factor.succeeded() || !(factor.inverseNorm() < 1e4)) return;
  task_.lengths = lengths.head(n);
  task_.rows = factor.upper().leftCols(n) * task_.lengths.asDiagonal();
  task_.targets = factor.upper().col(n) * lengths[n];
  task_.range = slopeRange(Loss::Squared, task_.targets);
}

// The weights are Aᵀα for some α. With AAᵀ = RᵀR and z = Rα, the scores are Rᵀz and ‖w‖ = ‖z‖.
void ConvexFrame::compressColumns() {
  auto kernel = factorRows(task_.rows.leftCols(task_.weights), problem_.intercept);
  if (!kernel) return;
  const Index m = task_.weights = task_.rows.rows();
  wide_ = {std::move(task_.rows), std::move(kernel->factor).upper(), kernel->constant};
  task_.rows.setOnes(m, m + (problem_.intercept ? 1 : 0));
  task_.lengths.setConstant(task_.rows.cols(), std::sqrt(static_cast<double>(m)));
  for (Index j = 0; j < m; ++j) {
    for (Index i = 0; i < m; ++i) task_.rows(i, j) = wide_->upper(j, i);
    task_.lengths[j] = pNorm(wide_->upper.row(j), 2);
  }
}

// The second round mends the digits that the products lost, so that the scores are as certified.
Hyperplane ConvexFrame::widened(const Wide& wide, const Hyperplane& plane,
                                const Vector& scores) const {
  const RowsView rows = wide.rows.leftCols(divisors_.size());
  Hyperplane result{Vector::Zero(rows.cols()), plane.bias};
  const auto add = [&](Vector shares) {
    solveUpper(wide.upper, shares);
    addTransposeTimes(rows, shares, 1, result.weights);
    result.bias += wide.constant * shares.sum();
  };
  add(plane.weights);
  Vector misses = (scores - times(rows, result.weights)).array() - result.bias;
  solveUpperTransposed(wide.upper, misses);
  add(misses);
  return result;
}

Penalty::Terms ConvexFrame::termsAt(double lambda) const {
  Penalty::Terms terms = problem_.penalty.terms(lambda);
  const double perLoss = 1 / lossScale(problem_.loss, rowCount_);
  const bool squared = problem_.loss == Loss::Squared;
  constexpr double largest = std::numeric_limits<double>::max();
  terms.norm = std::min(terms.norm / (squared ? targetScale_ : 1) * perLoss, largest);
  terms.square = std::min(terms.square * (squared ? 1 : targetScale_) * perLoss, largest);
  return terms;
}

bool ConvexFrame::retune(double lambda) {
  const Penalty::Terms terms = termsAt(lambda);
  if (columnScaleFor(terms) != columnScale_) return false;
  if (!isPenalised()) return true;
  // One term is now near 1. The other is dropped if it is lost in the rounding of the first.
  const auto kept = [](double term) { return term > 1e-60 ? term : 0; };
  task_.penalty = {kept(terms.norm / columnScale_), terms.p,
                   kept(terms.square / columnScale_ / columnScale_)};
  return true;
}

double ConvexFrame::balancingLambda(const convex::Solution& solution) const {
  const double pull = pNorm(solution.pull.head(task_.weights), dualExponent(task_.penalty.p));
  return pull * columnScale_ / termsAt(1).norm;
}

double ConvexFrame::ridgeLambda() const {
  const double length = pNorm(task_.lengths.head(task_.weights), 2) * columnScale_;
  const double curvature =
      length * length / static_cast<double>(std::min(task_.weights, rowCount_));
  const double lambda = curvature * lossScale(problem_.loss, rowCount_);
  if (problem_.loss == Loss::Logistic) return lambda / 8;
  return isKinked(problem_.loss) ? lambda / targetScale_ : lambda;
}

double ConvexFrame::inUnits(double amount) const {
  const double once = amount * lossScale(problem_.loss, rowCount_) * targetScale_;
  return problem_.loss == Loss::Squared ? once * targetScale_ : once;
}

// No objective is negative, so the true one at these weights bounds their gap.
std::optional<double> ConvexFrame::gapIfOverpenalised(const convex::Solution& solution,
                                                      Vector weights) const {
  if (!isPenalised() || task_.radius) return std::nullopt;
  const double charged = task_.penalty.value(weights);
  for (Index j = 0; j < weights.size(); ++j) {
    const double divisor = columnScale_ * scaling_.unit[j];
    if (divisors_[j] > divisor) weights[j] *= divisor / divisors_[j];
  }
  const double due = task_.penalty.value(weights);
  if (!(charged - due > 1e-8 * solution.objective + solution.rounding)) return std::nullopt;
  return solution.loss + due;
}

Fit ConvexFrame::fitOf(const convex::Solution& solution) const {
  Hyperplane plane{solution.point.head(task_.weights),
                   task_.hasBias() ? solution.point[task_.weights] : 0};
  if (wide_) plane = widened(*wide_, plane, solution.scores);
  if (directions_) plane.weights = transposeTimes(*directions_, plane.weights);
  const std::optional<double> looseGap = gapIfOverpenalised(solution, plane.weights);
  plane = {plane.weights * targetScale_, plane.bias * targetScale_ + targetCentre_};

  Fit fit;
  fit.plane = unscaled(plane, scaling_, divisors_);

  const bool certified = !looseGap && solution.isWithin(task_.isCurved() ? 1e-6 : 1e-8);
  fit.status = certified && fit.plane.weights.allFinite() ? Status::Solved : Status::Stopped;
  fit.error = inUnits(solution.loss) /
              (lossScale(problem_.loss, rowCount_) * static_cast<double>(rowCount_));
  fit.scales = scaling_.unit;
  fit.gap = inUnits(looseGap.value_or(solution.gap));
  return fit;
}

}  // namespace hyperplane
