#include "solvers/perceptron.hpp"

#include <algorithm>
#include <cmath>

#include "progress.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

Index defaultPasses(const RowsView& rows) {
  constexpr Index work = 20'000'000;
  return std::clamp<Index>(work / rows.rows() / (rows.cols() + 4), 100, 100'000);
}

/// Returns whether the pass was clean.
bool runPass(const RowsView& rows, const VectorView& signs, bool intercept, Index trace,
             PerceptronRun& run) {
  const std::int64_t before = run.updates;
  auto& [weights, bias] = run.plane;
  for (Index i = 0; i < rows.rows(); ++i) {
    const double margin = signs[i] * (rows.row(i).dot(weights) + bias);
    if (!std::isfinite(margin)) refuse("X is too large for the perceptron: row {} overflows", {i});
    if (margin > 0) continue;
    weights += signs[i] * rows.row(i);
    if (intercept) bias += signs[i];
    if (run.updates++ < trace) run.trace.push_back({i, run.passes, run.plane});
  }
  ++run.passes;
  return run.updates == before;
}

}  // namespace

PerceptronRun perceptron(const RowsView& rows, const VectorView& signs, bool intercept,
                         const PerceptronLimits& limits) {
  const Index passes = limits.passes.value_or(defaultPasses(rows));
  PerceptronRun run{.plane = {Vector::Zero(rows.cols())}};
  // Brent's method: compare each pass with one landmark, which moves up at every power of two.
  Hyperplane landmark = run.plane;
  Index landmarkPass = 0;
  while (run.passes < passes) {
    if (runPass(rows, signs, intercept, limits.trace, run)) {
      run.status = Status::Solved;
      break;
    }
    if (run.plane.bias == landmark.bias && run.plane.weights == landmark.weights) {
      run.cycle = {landmarkPass, run.passes - landmarkPass};
      break;
    }
    if (run.passes >= 2 * landmarkPass) {
      landmark = run.plane;
      landmarkPass = run.passes;
    }
    reportProgress(run.passes, passes);
  }
  return run;
}

}  // namespace hyperplane
