#include "models/convex_frame.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/products.hpp"
#include "objective/norm.hpp"
#include "solvers/convex/basis.hpp"

namespace hyperplane {
namespace {

/// A column this much larger than the penalty's scale is as good as unpenalised. It is scaled down
/// to this size, so that its square cannot overflow.
constexpr double largestSpread = 0x1p150;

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
    : problem_(problem), scaling_(measureColumns(rows, problem.intercept, problem.standardize)) {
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
  task_.rows.resize(m, n + (problem_.intercept ? 1 : 0));
  for (Index i = 0; i < m; ++i) {
    for (Index j = 0; j < n; ++j) task_.rows(i, j) = (rows(i, j) - scaling_.centre[j]) * factors[j];
    if (problem_.intercept) task_.rows(i, n) = 1;
  }
  task_.lengths.setConstant(task_.rows.cols(), std::sqrt(static_cast<double>(m)));
  task_.lengths.head(n).array() *= scaling_.spread.cwiseProduct(factors).array();
}

void ConvexFrame::changeBasis() {
  const Index n = task_.weights;
  const Vector offsets = scaling_.centre.cwiseProduct(multipliers(scaling_, divisors_)).cwiseAbs();
  const Vector noise = convex::epsilon * (offsets.array() + 16);
  directions_ = convex::effectiveDirections(task_.rows.leftCols(n), noise);
  const Index rank = task_.weights = directions_->rows();
  RowMatrix rows = RowMatrix::Ones(task_.rows.rows(), task_.rows.cols() - n + rank);
  for (Index i = 0; i < rows.rows(); ++i)
    rows.row(i).head(rank) = times(*directions_, task_.rows.row(i).head(n).transpose());
  task_.rows = std::move(rows);
  task_.lengths.setConstant(task_.rows.cols(), std::sqrt(static_cast<double>(task_.rows.rows())));
}

Penalty::Terms ConvexFrame::termsAt(double lambda) const {
  Penalty::Terms terms = problem_.penalty.terms(lambda);
  const double perLoss = 1 / lossScale(problem_.loss, task_.targets.size());
  const bool squared = problem_.loss == Loss::Squared;
  constexpr double largest = std::numeric_limits<double>::max();
  terms.norm = std::min(terms.norm / (squared ? targetScale_ : 1) * perLoss, largest);
  terms.square = std::min(terms.square * (squared ? 1 : targetScale_) * perLoss, largest);
  return terms;
}

bool ConvexFrame::retune(double lambda) {
  const Penalty::Terms terms = termsAt(lambda);
  if (columnScaleFor(terms) != columnScale_) return false;
  if (isPenalised())
    task_.penalty = {terms.norm / columnScale_, terms.p,
                     terms.square / columnScale_ / columnScale_};
  return true;
}

double ConvexFrame::balancingLambda(const convex::Solution& solution) const {
  const double pull = pNorm(solution.pull.head(task_.weights), dualExponent(task_.penalty.p));
  return pull * columnScale_ / termsAt(1).norm;
}

double ConvexFrame::ridgeLambda() const {
  const double length = pNorm(task_.lengths.head(task_.weights), 2) * columnScale_;
  const double curvature =
      length * length / static_cast<double>(std::min(task_.weights, task_.rows.rows()));
  const double lambda = curvature * lossScale(problem_.loss, task_.rows.rows());
  if (problem_.loss == Loss::Logistic) return lambda / 8;
  return problem_.loss == Loss::Absolute ? lambda / targetScale_ : lambda;
}

Fit ConvexFrame::fitOf(const convex::Solution& solution) const {
  Hyperplane plane{solution.point.head(task_.weights),
                   task_.hasBias() ? solution.point[task_.weights] : 0};
  if (directions_) plane.weights = transposeTimes(*directions_, plane.weights);
  plane = {plane.weights * targetScale_, plane.bias * targetScale_ + targetCentre_};

  const Index m = task_.targets.size();
  const auto inUnits = [&](double value) {
    return value * targetScale_ * (problem_.loss == Loss::Squared ? targetScale_ : 1);
  };
  Fit fit;
  fit.plane = unscaled(plane, scaling_, divisors_);
  fit.status =
      solution.solved() && fit.plane.weights.allFinite() ? Status::Solved : Status::Stopped;
  fit.error = inUnits(solution.loss / static_cast<double>(m));
  fit.scales = scaling_.unit;
  fit.gap = inUnits(solution.gap * lossScale(problem_.loss, m));
  return fit;
}

}  // namespace hyperplane
