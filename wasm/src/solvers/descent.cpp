#include "solvers/descent.hpp"

#include <cmath>
#include <vector>

#include "data/random.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

/// A run has blown up once its objective is this many times that of the start and of the origin.
constexpr double blowUp = 1e12;
/// One that ends this many times higher has diverged too, however unevenly it rose.
constexpr double farGone = 1e4;
/// The number of last steps that must climb for a slower run to count as diverging.
constexpr Index climbSteps = 10;

/// Whether the run ends above its start, and climbs ever faster.
bool escapes(const Vector& objectives) {
  const Index last = objectives.size() - 1;
  if (last <= climbSteps || objectives[last] <= objectives[0]) return false;
  double laterRise = objectives[last] - objectives[last - 1];
  for (Index t = last - 1; t >= last - climbSteps; --t) {
    const double rise = objectives[t] - objectives[t - 1];
    if (rise <= 0 || rise >= laterRise) return false;
    laterRise = rise;
  }
  return true;
}

void check(const Landscape& landscape, const Vector& start, const DescentOptions& options) {
  require(start.size() == landscape.dimension() && start.allFinite(),
          "start must hold a finite number for each weight, and one for the bias if there is one");
  require(options.stepSize > 0 && std::isfinite(options.stepSize), "stepSize must be above 0");
  require(options.decay >= 0 && std::isfinite(options.decay), "decay must be at least 0");
  const double recorded = static_cast<double>(options.steps) * static_cast<double>(start.size());
  require(options.steps >= 0 && recorded <= 1e6, "steps × weights must be from 0 to 1 million");
  require(recorded * static_cast<double>(landscape.rows()) <= 1e9,
          "steps × weights × rows must be at most 1 billion");
}

}  // namespace

Descent descend(const Landscape& landscape, const Vector& start, const DescentOptions& options) {
  check(landscape, start, options);
  Descent run{RowMatrix(options.steps + 1, start.size()), Vector(options.steps + 1)};
  run.points.row(0) = start;
  run.objectives[0] = landscape.value(start);
  require(std::isfinite(run.objectives[0]), "The objective overflows at start");
  const double baseline = 1 + run.objectives[0] + landscape.value(Vector::Zero(start.size()));

  Random random(options.seed);
  std::vector<Index> order;
  const auto gradientAt = [&](const Vector& point, Index t) {
    if (options.rule != DescentRule::Stochastic) return landscape.lossGradient(point);
    if (t % landscape.rows() == 0) order = random.permutation(landscape.rows());
    return landscape.rowGradient(point, order[t % landscape.rows()]);
  };

  Vector point = start;
  for (Index t = 0; t < options.steps; ++t) {
    const double step = options.stepSize / (1 + options.decay * static_cast<double>(t));
    const Vector moved = point - step * gradientAt(point, t);
    point = options.rule == DescentRule::Proximal
                ? landscape.proximal(moved, step)
                : Vector(moved - step * landscape.penaltyGradient(point));
    const double objective = landscape.value(point);
    if (!point.allFinite() || !std::isfinite(objective) || objective > blowUp * baseline) {
      return {run.points.topRows(t + 1), run.objectives.head(t + 1), true};
    }
    run.points.row(t + 1) = point;
    run.objectives[t + 1] = objective;
  }
  run.diverged = run.objectives[options.steps] > farGone * baseline || escapes(run.objectives);
  return run;
}

}  // namespace hyperplane
