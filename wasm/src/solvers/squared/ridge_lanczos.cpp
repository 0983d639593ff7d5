#include "solvers/squared/ridge_lanczos.hpp"

#include <algorithm>
#include <utility>

#include "linalg/cholesky.hpp"
#include "linalg/householder.hpp"
#include "linalg/products.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

/// M Aᵀ for rows M that change smoothly along a path. They span few dimensions to within rounding,
/// so only a basis of those is multiplied, found by Gram–Schmidt with pivoting.
RowMatrix smoothProduct(const RowMatrix& rows, const RowsView& a) {
  constexpr double negligible = 2e-15;
  const Index most = std::min(rows.rows(), rows.cols()) / 2;
  RowMatrix rest = rows;
  Vector lengths(rows.rows());
  for (Index k = 0; k < rows.rows(); ++k) lengths[k] = std::max(safeNorm(rows.row(k)), 1e-300);
  RowMatrix basis(most, rows.cols());
  RowMatrix parts(rows.rows(), most);
  Vector left = Vector::Ones(rows.rows());
  for (Index rank = 0; rank < most; ++rank) {
    Index pivot = 0;
    left.maxCoeff(&pivot);
    basis.row(rank) = rest.row(pivot) / std::max(safeNorm(rest.row(pivot)), 1e-300);
    parts.col(rank) = times(rest, basis.row(rank));
    for (Index k = 0; k < rows.rows(); ++k) {
      simd::addScaled(rest.row(k).data(), -parts(k, rank), basis.row(rank).data(), rows.cols());
      left[k] = safeNorm(rest.row(k)) / lengths[k];
    }
    if (left.maxCoeff() <= negligible) {
      return product(parts.leftCols(rank + 1), productTransposed(basis.topRows(rank + 1), a));
    }
  }
  return productTransposed(rows, a);
}

}  // namespace

LanczosRidge::LanczosRidge(const SquaredSystem& system)
    : design_(std::get_if<Design>(&system.loss)),
      largest_(system.sizes.maxCoeff()),
      sizes_(system.sizes / largest_) {
  if (design_) {
    matrix_ = gram(design_->columns.transpose(), sizes_.cwiseAbs2());
    side_ = design_->target;
  } else {
    const auto& equations = std::get<NormalEquations>(system.loss);
    matrix_ = sizes_.asDiagonal() * equations.gram * sizes_.asDiagonal();
    side_ = sizes_.cwiseProduct(equations.correlations);
    leastEigenvalue_ = sizes_.cwiseAbs2().minCoeff() / equations.inverseNorm;
  }
  for (Index j = 0; j < matrix_.cols(); ++j) norm_ = std::max(norm_, matrix_.col(j).lpNorm<1>());
}

double LanczosRidge::leastEigenvalue() {
  if (leastEigenvalue_) return *leastEigenvalue_;
  const Cholesky factor(matrix_);
  return leastEigenvalue_.emplace(factor.succeeded() ? 1 / factor.inverseNorm() : 0);
}

bool LanczosRidge::covers(double lambda) {
  const double shift = shiftOf(lambda);
  const double lacking = norm_ / safeCondition - shift;
  return shift < 1e100 && (lacking <= 0 || leastEigenvalue() >= lacking);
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

  if (design_) {
    solutions = smoothProduct(solutions, design_->columns.transpose());
    for (auto row : solutions.rowwise()) row.array() *= sizes_.transpose().array() * (1 / largest_);
  } else {
    solutions *= 1 / largest_;
  }
  result.weights = std::move(solutions);
  return result;
}

double LanczosRidge::gapOf(const Vector& solution, double shift) {
  const double misfit =
      (symmetricTimes(matrix_, solution) + shift * solution - side_).squaredNorm();
  // In the dual form this is the duality gap itself; in the primal, strong convexity gives a bound.
  return design_ ? misfit : misfit / (leastEigenvalue() + shift);
}

}  // namespace hyperplane
