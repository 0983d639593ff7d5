#include "solvers/convex/newton_system.hpp"

#include <cmath>
#include <utility>

#include "linalg/cholesky.hpp"
#include "linalg/products.hpp"
#include "linalg/rough_gram.hpp"
#include "solvers/convex/subsets.hpp"
#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

namespace {

/// With fewer columns, single precision saves no time.
constexpr Index leastRoughColumns = 16;

/// The c with next = c · last, or 0 if there is none.
double ratioOf(const Vector& next, const Vector& last) {
  if (next.size() != last.size()) return 0;
  const double ratio = next[0] / last[0];
  for (Index k = 0; k < next.size(); ++k) {
    if (!(std::abs(next[k] - ratio * last[k]) <= 2 * epsilon * next[k])) return 0;
  }
  return ratio;
}

}  // namespace

void NewtonSystem::factor(Vector rowWeights, Vector columnWeights, Precision precision) {
  const double ratio =
      isWide() ? ratioOf(columnWeights, columnWeights_) : ratioOf(rowWeights, rowWeights_);
  rowWeights_ = std::move(rowWeights);
  columnWeights_ = std::move(columnWeights);
  if (!isWide()) {
    if (precision == Precision::Rough && factorRoughly(ratio == 1)) return;
    if (ratio != 1 || rough_) product_ = gram(*rows_, rowWeights_);
    rough_ = false;
    columnFactor_ = GramFactor(*rows_, rowWeights_, columnWeights_, product_);
    return;
  }
  if (ratio > 0) {
    give_ *= 1 / ratio;
    product_ *= 1 / ratio;
  } else {
    chooseFreeColumns();
  }
  factorWide();
}

bool NewtonSystem::factorRoughly(bool sameRows) {
  if (tooRough_ || rows_->cols() < leastRoughColumns || (sameRows && !rough_)) return false;
  if (!sameRows) product_ = roughGram(*rows_, rowWeights_);
  rough_ = true;
  if (product_.size() > 0) columnFactor_ = GramFactor(product_, columnWeights_);
  tooRough_ = product_.size() == 0 || !columnFactor_.suitsSinglePrecision();
  return !tooRough_;
}

// At most m columns can be free; they are those far looser than the next m.
void NewtonSystem::chooseFreeColumns() {
  const RowMatrix& rows = *rows_;
  Vector looseness = Vector::Zero(rows.cols());
  for (Index i = 0; i < rows.rows(); ++i) looseness += rows.row(i).cwiseAbs2();
  for (Index j = 0; j < rows.cols(); ++j) {
    looseness[j] = columnWeights_[j] > 0 ? looseness[j] / columnWeights_[j] : infinity;
  }
  const double limit = -1e4 * smallest(-looseness, rows.rows());
  free_.clear();
  give_ = columnWeights_.cwiseInverse();
  for (Index j = 0; j < rows.cols(); ++j) {
    if (looseness[j] <= limit) continue;
    free_.push_back(j);
    give_[j] = 0;
  }
  product_ = outerGram(rows, give_);
}

void NewtonSystem::factorWide() {
  const RowMatrix& rows = *rows_;
  const Index m = rows.rows();
  const Vector roots = rowWeights_.cwiseSqrt();
  Matrix inner = roots.asDiagonal() * product_ * roots.asDiagonal();
  inner.diagonal().array() += 1;
  rowFactor_ = GramFactor(inner);
  if (!rowFactor_.wellConditioned()) {
    rowFactor_ =
        GramFactor(RowMatrix(rows.transpose() * roots.asDiagonal()), give_, Vector::Ones(m));
  }
  whitened_.resize(m, std::ssize(free_));
  for (Index k = 0; k < whitened_.cols(); ++k) {
    Vector column = roots.cwiseProduct(rows.col(free_[k]));
    solveUpperTransposed(rowFactor_.upper(), column);
    whitened_.col(k) = column;
  }
  columnFactor_ = GramFactor(whitened_, Vector::Ones(m), gather(columnWeights_, free_));
}

NewtonSystem::Step NewtonSystem::solve(const Vector& force, const Vector& offsets) const {
  if (isWide()) return solveWide(force, offsets);
  Step step;
  step.point =
      columnFactor_.solve(force - transposeTimes(*rows_, rowWeights_.cwiseProduct(offsets)));
  step.duals = rowWeights_.cwiseProduct(times(*rows_, step.point) + offsets);
  return step;
}

NewtonSystem::Step NewtonSystem::solve(const Vector& force) const {
  if (isWide()) return solveWide(force, Vector::Zero(rows_->rows()));
  Step step{columnFactor_.solve(force), {}};
  step.duals = rowWeights_.cwiseProduct(times(*rows_, step.point));
  return step;
}

Vector NewtonSystem::solvePoint(const Vector& force) const {
  return isWide() ? solve(force).point : columnFactor_.solve(force);
}

// The held columns are eliminated by dz = give · (force − Aᵀdu), and then du by the row factor.
NewtonSystem::Step NewtonSystem::solveWide(const Vector& force, const Vector& offsets) const {
  const Vector roots = rowWeights_.cwiseSqrt();
  Vector load = roots.cwiseProduct(times(*rows_, give_.cwiseProduct(force)) + offsets);
  solveUpperTransposed(rowFactor_.upper(), load);
  const Vector freeStep =
      columnFactor_.solve(gather(force, free_) - transposeTimes(whitened_, load));
  load += times(whitened_, freeStep);
  solveUpper(rowFactor_.upper(), load);

  Step step;
  step.duals = roots.cwiseProduct(load);
  step.point = give_.cwiseProduct(force - transposeTimes(*rows_, step.duals));
  scatter(freeStep, free_, step.point);
  return step;
}

void NewtonSystem::refine(const Vector& force, Step& step) const {
  // The first round mends the soft directions. That disturbs the stiff ones, which the second
  // mends. A rough system has neither.
  for (int round = 0; round < (rough_ ? 1 : 2); ++round) {
    const Step more =
        solve(force - transposeTimes(*rows_, step.duals) - columnWeights_.cwiseProduct(step.point));
    step.point += more.point;
    step.duals += more.duals;
  }
}

}  // namespace hyperplane::convex
