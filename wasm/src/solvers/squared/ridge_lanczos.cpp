#include "solvers/squared/ridge_lanczos.hpp"

#include <cmath>

#include "linalg/cholesky.hpp"
#include "linalg/products.hpp"

namespace hyperplane {

LanczosRidge::LanczosRidge(const SquaredSystem& system)
    : design_(std::get_if<Design>(&system.loss)),
      largest_(system.sizes.maxCoeff()),
      sizes_(system.sizes / largest_) {
  if (design_) {
    matrix_ = gram(design_->columns.transpose(), sizes_.cwiseAbs2());
    side_ = design_->target;
    const Cholesky factor(matrix_);
    if (factor.succeeded()) leastEigenvalue_ = 1 / factor.inverseNorm();
  } else {
    const auto& equations = std::get<NormalEquations>(system.loss);
    matrix_ = sizes_.asDiagonal() * equations.gram * sizes_.asDiagonal();
    side_ = sizes_.cwiseProduct(equations.correlations);
    leastEigenvalue_ = sizes_.cwiseAbs2().minCoeff() / equations.inverseNorm;
  }
  for (Index j = 0; j < matrix_.cols(); ++j) norm_ = std::max(norm_, matrix_.col(j).lpNorm<1>());
}

bool LanczosRidge::covers(double lambda) const {
  const double shift = lambda / largest_ / largest_;
  return (leastEigenvalue_ + shift) * kSafeCondition >= norm_ && shift < 1e100;
}

SquaredSolutions LanczosRidge::solve(const Vector& lambdas) {
  if (!lanczos_) lanczos_.emplace(matrix_, norm_, side_);
  const Vector shifts = lambdas / largest_ / largest_;
  const RowMatrix coordinates = lanczos_->coordinates(shifts);
  RowMatrix solutions = product(coordinates, lanczos_->basis());

  SquaredSolutions result(lambdas.size(), 0);
  if (lambdas.size() == 1) result.gaps[0] = gapOf(solutions.row(0), shifts[0]);
  for (Index k = 0; k < lambdas.size(); ++k) {
    // The residual is λα. In the primal form, uᵀBᵀBu = uᵀBᵀb − λ‖u‖².
    const double penalty = shifts[k] * solutions.row(k).squaredNorm();
    result.losses[k] = design_ ? shifts[k] * penalty : 1 - solutions.row(k).dot(side_) - penalty;
  }
  solutions *= 1 / largest_;
  if (design_) {
    solutions = productTransposed(solutions, design_->columns.transpose());
    for (auto row : solutions.rowwise()) row.array() *= sizes_.transpose().array();
  }
  result.weights = std::move(solutions);
  return result;
}

double LanczosRidge::gapOf(const Vector& solution, double shift) const {
  const double misfit =
      (times(matrix_.transpose(), solution) + shift * solution - side_).squaredNorm();
  // In the dual form this is the duality gap itself; in the primal, strong convexity gives a bound.
  return design_ ? misfit : misfit / (leastEigenvalue_ + shift);
}

}  // namespace hyperplane
