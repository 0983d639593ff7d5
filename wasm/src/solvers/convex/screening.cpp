#include "solvers/convex/screening.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/products.hpp"
#include "solvers/convex/interior_point.hpp"
#include "solvers/convex/smoothing.hpp"
#include "solvers/convex/subsets.hpp"

namespace hyperplane::convex {
namespace {

constexpr int roundLimit = 30;
constexpr Index bandPerColumn = 5;

/// How many rows to keep at first. About one for each column ends on its kink.
Index bandFor(Index rows, Index columns) {
  return bandPerColumn * columns + static_cast<Index>(std::sqrt(static_cast<double>(rows)));
}

class Screen {
 public:
  Screen(const Task& task, const Solution& previous);

  [[nodiscard]] bool keepsAll() const {
    return !screensRows() && std::ssize(columns_) == task_.rows.cols();
  }

  [[nodiscard]] Solution solve() const;
  /// Takes in what contradicts this solution. Returns false if nothing does.
  bool widen(const Solution& solution);

 private:
  [[nodiscard]] bool screensRows() const { return std::ssize(rows_) < task_.rows.rows(); }
  void keepColumns(const Vector& pull, Index count, double threshold);
  void keepRows();
  [[nodiscard]] Task part(const Vector& settled) const;

  const Task& task_;
  WarmStart start_;
  /// f − y at the start; 0 for a row that has to be kept.
  Vector residuals_;
  Index band_ = 0;
  double width_ = 0;
  Indices rows_;
  Indices columns_;
};

Screen::Screen(const Task& task, const Solution& previous) : task_(task) {
  const Index m = task.rows.rows();
  const bool warm = previous.point.size() > 0 && !task.radius;
  if (warm) {
    start_ = startNear(certify(task, previous.point, previous.scores, previous.duals));
  }

  if (!task.isSparse() || (!warm && task.weights < 15 * m)) {
    columns_ = allIndices(task.rows.cols());
  } else {
    if (task.hasBias()) columns_ = {task.weights};
    const Index used = warm ? (previous.point.array() != 0).count() : m;
    keepColumns(warm ? previous.pull : transposeTimes(task.rows, task.targets), used + used / 4 + 8,
                0);
  }

  band_ = bandFor(m, std::ssize(columns_));
  if (isKinked(task.loss) && 2 * band_ < m) {
    if (warm) {
      residuals_ = previous.scores - task.targets;
    } else if (task.penalty.p <= 3) {
      Estimate estimate = smoothedEstimate(task, band_);
      start_.point = std::move(estimate.point);
      residuals_ = std::move(estimate.residuals);
    }
  }
  keepRows();
}

/// Adds the `count` other columns with the most pull, of those above the threshold.
void Screen::keepColumns(const Vector& pull, Index count, double threshold) {
  Vector weakness = -pull.cwiseAbs();
  for (const Index j : columns_) weakness[j] = infinity;
  const double limit = std::min(smallest(weakness, count), -threshold);
  for (const Index j : columns_) weakness[j] = -infinity;
  columns_ = atMost(weakness, limit);
}

void Screen::keepRows() {
  const Index m = task_.rows.rows();
  if (residuals_.size() == 0 || 2 * band_ >= m) {
    rows_ = allIndices(m);
    if (start_.gap == 0) start_ = {};
    return;
  }

  // Rows that tie at their kinks, to rounding, are all in doubt.
  width_ = std::max(width_, widthHolding(residuals_, band_) + 1e-9);
  rows_ = atMost(residuals_.cwiseAbs(), width_);
  if (start_.pull.size() == 0) start_.gap = 0.1 * width_ * static_cast<double>(band_);
}

/// The rows that are left out keep their slopes, and so add a linear term. That goes in as one more
/// row, cut off at 0, which keeps the part bounded and its duals feasible for the whole.
Task Screen::part(const Vector& settled) const {
  const Index kept = std::ssize(rows_);
  const Index count = kept + (screensRows() ? 1 : 0);
  Task part{.loss = task_.loss,
            .rows = RowMatrix(count, columns_.size()),
            .lengths = gather(task_.lengths, columns_),
            .weights = std::ssize(columns_) - (task_.hasBias() ? 1 : 0),
            .penalty = task_.penalty,
            .tethered = task_.tethered};
  for (Index i = 0; i < kept; ++i) {
    for (Index j = 0; j < part.rows.cols(); ++j)
      part.rows(i, j) = task_.rows(rows_[i], columns_[j]);
  }
  const auto keptAnd = [&](const Vector& values, double last) {
    Vector result = gather(values, rows_);
    result.conservativeResize(count);
    if (count > kept) result[kept] = last;
    return result;
  };
  part.targets = keptAnd(task_.targets, settled.dot(task_.targets));
  part.range = {keptAnd(task_.range.low, 0), keptAnd(task_.range.high, 1)};
  if (count > kept) part.rows.row(kept) = gather(transposeTimes(task_.rows, settled), columns_);
  return part;
}

Solution Screen::solve() const {
  if (keepsAll()) return interiorPoint(task_, start_);
  Vector duals = Vector::Zero(task_.rows.rows());
  if (screensRows()) {
    for (Index i = 0; i < duals.size(); ++i)
      duals[i] = (residuals_[i] > 0 ? task_.range.high : task_.range.low)[i];
    for (const Index i : rows_) duals[i] = 0;
  }
  WarmStart start = start_;
  if (start.point.size() > 0) start.point = gather(start.point, columns_);
  if (start.pull.size() > 0) start.pull = gather(start.pull, columns_);
  const Solution inner = interiorPoint(part(duals), start);

  if (screensRows()) duals *= inner.duals[std::ssize(rows_)];
  scatter(inner.duals, rows_, duals);
  Vector point = Vector::Zero(task_.rows.cols());
  scatter(inner.point, columns_, point);
  return certify(task_, point, std::move(duals));
}

bool Screen::widen(const Solution& solution) {
  if (keepsAll() || !(solution.gap < infinity)) return false;
  const std::size_t before = rows_.size() + columns_.size();
  if (task_.isSparse()) keepColumns(solution.pull, std::ssize(columns_) / 2, task_.penalty.norm);
  if (screensRows()) {
    Vector agreement = residuals_.cwiseProduct(solution.scores - task_.targets);
    for (const Index i : rows_) agreement[i] = 1;
    const Indices crossed = atMost(agreement, 0);
    // When many rows cross, the band was too narrow, and the solution says little about which.
    const bool few = 4 * std::ssize(crossed) < band_;
    if (few) {
      for (const Index i : crossed) residuals_[i] = 0;
    }
    if (!few) band_ = 2 * std::max(band_, std::ssize(rows_));
    keepRows();
  } else {
    start_ = startNear(solution);
  }
  return rows_.size() + columns_.size() > before;
}

}  // namespace

Solution screenedInteriorPoint(const Task& task, const Solution& previous) {
  Screen screen(task, previous);
  Solution solution = screen.solve();
  for (int round = 0; round < roundLimit && !solution.isWithin(1e-10) && screen.widen(solution);
       ++round) {
    solution = screen.solve();
  }
  if (solution.solved() || screen.keepsAll()) return solution;
  return betterOf(std::move(solution), interiorPoint(task));
}

}  // namespace hyperplane::convex
