#include "models/fit.hpp"

#include <algorithm>

#include "data/limits.hpp"
#include "models/convex.hpp"
#include "models/lambda_grid.hpp"
#include "models/squared.hpp"
#include "progress.hpp"

namespace hyperplane {
namespace {

/// Refuses a result with `copies` hyperplanes for each contest that would not fit in memory.
void requireRoom(const RowsView& rows, const Targets& targets, const Learner& learner, Index copies,
                 std::string_view what) {
  const auto members =
      static_cast<double>(contestsOf(targets.classCount(), learner.multiclass).size());
  requireWithinLimits(members * static_cast<double>(copies), static_cast<double>(rows.cols()),
                      what);
}

/// One grid that covers the range of every member.
Vector sharedGrid(const RowsView& rows, const Targets& targets, const Learner& learner) {
  double top = 0;
  double bottom = infinity;
  double ratio = 1;
  for (const Contest contest : contestsOf(targets.classCount(), learner.multiclass)) {
    const Task task(rows, targets, contest);
    const LambdaRange range = convexLambdaRange(task.rows, task.y, learner.problem);
    top = std::max(top, range.top);
    if (range.top > 0) bottom = std::min(bottom, range.top * range.ratio);
    ratio = range.ratio;
  }
  return lambdaGrid(top, top > 0 ? bottom / top : ratio);
}

/// Without a penalty every λ has the same fit.
Path constantPath(const Fit& fit, const Vector& lambdas) {
  const Index count = lambdas.size();
  return {.lambdas = lambdas,
          .weights = fit.plane.weights.replicate(1, count),
          .biases = Vector::Constant(count, fit.plane.bias),
          .errors = Vector::Constant(count, fit.error),
          .gaps = Vector::Constant(fit.gap ? count : 0, fit.gap.value_or(0)),
          .scales = fit.scales,
          .knots = {},
          .status = fit.status};
}

Path memberPath(const Task& task, const Learner& learner, const Vector& lambdas) {
  if (!learner.isPenalised()) return constantPath(fitMember(task, learner, {}).fit, lambdas);
  if (learner.isClosedForm()) return squaredPath(task.rows, task.y, learner.problem, lambdas);
  return convexPath(task.rows, task.y, learner.problem, lambdas);
}

}  // namespace

Model fit(const RowsView& rows, const Targets& targets, const Learner& learner,
          const Strength& strength) {
  requireValid(rows, targets, learner);
  requireValid(strength, learner);
  requireRoom(rows, targets, learner, 1, "The model");
  if (learner.method == Method::Perceptron) {
    requireRoom(rows, targets, learner, learner.perceptron.trace, "The trace");
  }

  Model model{.members = {}, .predictor = {{}, targets.classCount(), learner.multiclass}};
  const std::vector<Contest> contests = contestsOf(targets.classCount(), learner.multiclass);
  for (const Contest contest : contests) {
    const ProgressStage stage(std::ssize(model.members), std::ssize(contests));
    const Task task(rows, targets, contest);
    Member member = fitMember(task, learner, learner.isPenalised() ? strength : Strength{});
    member.contest = contest;
    model.predictor.planes.push_back(member.fit.plane);
    model.status = worse(model.status, member.fit.status);
    model.objective += member.objective;
    model.members.push_back(std::move(member));
  }
  return model;
}

std::vector<Hyperplane> Paths::planesAt(Index k) const {
  std::vector<Hyperplane> planes;
  planes.reserve(members.size());
  for (const Path& path : members) planes.push_back({path.weights.col(k), path.biases[k]});
  return planes;
}

void requireValidPath(const RowsView& rows, const Targets& targets, const Learner& learner,
                      const Vector& lambdas) {
  requireValid(rows, targets, learner);
  requireFalling(lambdas);
  const Index byDefault = learner.isPenalised() ? defaultGridSize : 1;
  requireRoom(rows, targets, learner, lambdas.size() > 0 ? lambdas.size() : byDefault, "The path");
}

Paths fitPaths(const RowsView& rows, const Targets& targets, const Learner& learner,
               const Vector& lambdas) {
  requireValidPath(rows, targets, learner, lambdas);
  Vector grid = lambdas;
  if (grid.size() == 0 && !learner.isPenalised()) grid = Vector::Zero(1);
  if (grid.size() == 0 && !learner.isClosedForm()) grid = sharedGrid(rows, targets, learner);

  Paths paths;
  const std::vector<Contest> contests = contestsOf(targets.classCount(), learner.multiclass);
  for (const Contest contest : contests) {
    const ProgressStage stage(std::ssize(paths.members), std::ssize(contests));
    paths.members.push_back(memberPath(Task(rows, targets, contest), learner, grid));
    paths.status = worse(paths.status, paths.members.back().status);
  }
  return paths;
}

}  // namespace hyperplane
