#include "models/classifiers.hpp"

#include <algorithm>
#include <cmath>

#include "data/scaling.hpp"
#include "models/convex.hpp"
#include "models/predict.hpp"
#include "objective/norm.hpp"
#include "solvers/prototype.hpp"
#include "solvers/zero_one.hpp"

namespace hyperplane {
namespace {

/// The rows as a method sees them: with `standardize`, divided by their deviations. They are not
/// centred, which would change the perceptron's run.
class MethodRows {
 public:
  MethodRows(const RowsView& rows, const Problem& problem) : raw_(rows) {
    if (!problem.standardize) return;
    scaling_ = measureColumns(rows, problem.intercept, true);
    scaling_->centre.setZero();
    scaled_ = scaledRows(rows, *scaling_, scaling_->unit);
  }

  [[nodiscard]] RowsView rows() const { return scaling_ ? RowsView(scaled_) : raw_; }
  [[nodiscard]] Hyperplane inDataUnits(const Hyperplane& plane) const {
    return scaling_ ? unscaled(plane, *scaling_, scaling_->unit) : plane;
  }
  [[nodiscard]] Member memberOf(const Hyperplane& plane) const {
    Member member;
    member.fit.plane = inDataUnits(plane);
    member.fit.scales = scaling_ ? scaling_->unit : Vector::Ones(raw_.cols());
    return member;
  }

 private:
  RowsView raw_;
  std::optional<Scaling> scaling_;
  RowMatrix scaled_;
};

/// The smallest y f.
double leastMargin(const Hyperplane& plane, const RowsView& rows, const VectorView& signs) {
  return scoresOf(plane, rows).cwiseProduct(signs).minCoeff();
}

MistakeBound mistakeBound(const RowsView& rows, const VectorView& signs, bool intercept) {
  const Index columns = rows.cols();
  RowMatrix extended = RowMatrix::Ones(rows.rows(), columns + (intercept ? 1 : 0));
  extended.leftCols(columns) = rows;
  MistakeBound bound;
  for (Index i = 0; i < rows.rows(); ++i) {
    bound.radius = std::max(bound.radius, pNorm(extended.row(i), 2));
  }

  // The shortest vector with y f ≥ 1 points where the margin of a unit vector is widest. The
  // margin is measured afresh, so the bound holds however exact that vector is.
  Vector unit = fitMaxMargin(extended, signs, false, false).plane.weights;
  const double length = pNorm(unit, 2);
  if (length == 0) return bound;
  unit /= length;
  const double margin = leastMargin({unit}, extended, signs);
  if (margin > 0) {
    const double ratio = bound.radius / margin;
    bound.separation = {margin, {unit.head(columns), intercept ? unit[columns] : 0}, ratio * ratio};
  }
  return bound;
}

}  // namespace

Member fitPrototype(const Task& task, const Problem& problem) {
  const MethodRows seen(task.rows, problem);
  Member member = seen.memberOf(prototype(seen.rows(), task.y, problem.intercept));
  member.means = classMeans(task.rows, task.y);
  return member;
}

Member fitPerceptron(const Task& task, const Problem& problem, const PerceptronLimits& limits) {
  const MethodRows seen(task.rows, problem);
  PerceptronRun run = perceptron(seen.rows(), task.y, problem.intercept, limits);
  Member member = seen.memberOf(run.plane);
  member.fit.status = run.status;
  for (PerceptronRun::Update& update : run.trace) update.plane = seen.inDataUnits(update.plane);
  member.run = std::move(run);
  if (limits.trace == 0) return member;

  MistakeBound bound = mistakeBound(seen.rows(), task.y, problem.intercept);
  if (bound.separation) bound.separation->direction = seen.inDataUnits(bound.separation->direction);
  member.bound = std::move(bound);
  return member;
}

Member fitZeroOne(const Task& task, const Problem& problem) {
  Member member;
  Hyperplane& plane = member.fit.plane;
  plane = fewestMistakes(task.rows, task.y, problem.intercept);
  member.fit.scales = measureColumns(task.rows, problem.intercept, problem.standardize).unit;

  // Label each row by its side. Without an intercept, rows at the origin are on neither.
  const Vector scores = scoresOf(plane, task.rows);
  std::vector<int> sided;
  for (int i = 0; i < scores.size(); ++i) {
    if (scores[i] != 0) sided.push_back(i);
  }
  if (plane.weights.isZero(0) || sided.empty()) return member;
  const RowMatrix rows = selectRows(task.rows, sided);
  const Vector sides = selectRows(Targets{scores.cwiseSign()}, sided).values;
  if (sides.minCoeff() == sides.maxCoeff()) return member;

  const Fit widest = fitMaxMargin(rows, sides, problem.intercept, problem.standardize);
  if (widest.status == Status::Solved && leastMargin(widest.plane, rows, sides) > 0.99) {
    plane = widest.plane;
  }
  return member;
}

}  // namespace hyperplane
