#include "solvers/squared/ridge.hpp"

#include <bit>
#include <cmath>
#include <cstdint>

#include "linalg/householder.hpp"
#include "progress.hpp"
#include "refuse.hpp"
#include "solvers/squared/ridge_direct.hpp"

namespace hyperplane {
namespace {

/// Up to this many λs, a factorisation for each is the cheaper.
constexpr Index fewLambdas = 2;

}  // namespace

Ridge::Ridge(const SquaredSystem& system) : system_(system) {
  const auto* design = std::get_if<Design>(&system.loss);
  if (design && design->columns.cols() > design->columns.rows()) lanczos_.emplace(system);
}

const OrthogonalDecomposition& Ridge::decomposition() {
  if (decomposition_) return *decomposition_;
  const auto& design = std::get<Design>(system_.loss);
  return decomposition_.emplace(design.columns, system_.sizes, design.noise, design.target);
}

LanczosRidge& Ridge::lanczos() {
  return lanczos_ ? *lanczos_ : lanczos_.emplace(system_);
}

SquaredSolutions Ridge::solveDirectly(double lambda) {
  if (lambda == infinity) {
    SquaredSolutions zero(1, system_.sizes.size());
    const auto* design = std::get_if<Design>(&system_.loss);
    zero.losses[0] = design ? design->target.squaredNorm() : 1;
    return zero;
  }
  if (const auto* equations = std::get_if<NormalEquations>(&system_.loss)) {
    return ridgeByCholesky(*equations, system_.sizes, lambda);
  }
  return ridgeByQr(std::get<Design>(system_.loss), system_.sizes, decomposition(), lambda);
}

SquaredSolutions Ridge::solve(const Vector& lambdas) {
  const Index count = lambdas.size();
  if (count > fewLambdas && system_.sizes.size() > 0) lanczos();
  const auto covered = [&](Index k) { return lanczos_ && lanczos_->covers(lambdas[k]); };
  if (lanczos_ && covered(0) && covered(count - 1)) return lanczos_->solve(lambdas);

  SquaredSolutions result(count, system_.sizes.size());
  for (Index k = 0; k < count;) {
    reportProgress(k, count);
    Index run = 0;
    while (k + run < count && covered(k + run)) ++run;
    const SquaredSolutions part =
        lanczos_ && run > 0 ? lanczos_->solve(lambdas.segment(k, run)) : solveDirectly(lambdas[k]);
    run = part.losses.size();
    result.weights.middleRows(k, run) = part.weights;
    result.losses.segment(k, run) = part.losses;
    result.gaps.segment(k, run) = part.gaps;
    k += run;
  }
  return result;
}

double Ridge::lambdaFor(double radius) {
  const auto normAt = [&](double lambda) {
    return safeNorm(solve(Vector::Constant(1, lambda)).weights.row(0));
  };
  if (normAt(0) <= radius) return 0;
  if (radius == 0) return infinity;
  lanczos();
  // ‖u‖ falls with λ and is at most ‖sizes‖ / λ. Positive doubles are ordered as their bits are, so
  // bisecting the bits finds a λ of any magnitude in 63 steps.
  std::uint64_t low = 0;
  auto high = std::bit_cast<std::uint64_t>(2 * safeNorm(system_.sizes) / radius);
  for (Index step = 0; high - low > 1; ++step) {
    const ProgressStage stage(step, 64);
    const std::uint64_t middle = low + (high - low) / 2;
    (normAt(std::bit_cast<double>(middle)) <= radius ? high : low) = middle;
  }
  const auto lambda = std::bit_cast<double>(high);
  if (!std::isnormal(lambda)) {
    refuse(
        "The lambda that matches this radius is beyond the range of numbers; use standardize, or "
        "units of X nearer to 1");
  }
  return lambda;
}

Index Ridge::rank() {
  const auto* design = std::get_if<Design>(&system_.loss);
  if (!design) return system_.sizes.size();
  return lanczos_ && lanczos_->covers(0) ? design->columns.rows() : decomposition().rank();
}

}  // namespace hyperplane
