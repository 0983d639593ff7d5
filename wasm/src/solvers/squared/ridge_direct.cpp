#include "solvers/squared/ridge_direct.hpp"

#include <cmath>
#include <optional>

#include "linalg/cholesky.hpp"
#include "linalg/householder.hpp"
#include "linalg/products.hpp"

namespace hyperplane {

SquaredSolutions ridgeByCholesky(const NormalEquations& equations, const Vector& sizes,
                                 double lambda) {
  // In the unknowns t = u · √(size² + λ) the matrix has a unit diagonal, and nothing overflows.
  Vector stretch = sizes;
  std::optional<Cholesky> factor;
  if (lambda > 0) {
    for (double& size : stretch) size = std::hypot(size, std::sqrt(lambda));
  }
  const Vector share = sizes.cwiseQuotient(stretch);
  Matrix shifted;
  if (lambda > 0) {
    shifted = share.asDiagonal() * equations.gram * share.asDiagonal();
    shifted.diagonal().setOnes();
    factor.emplace(shifted);
  }
  const Matrix& hessian = factor ? shifted : equations.gram;
  const auto solve = [&](const Vector& x) {
    return factor ? factor->solve(x) : equations.solve(x);
  };
  const Vector side = share.cwiseProduct(equations.correlations);
  const Vector solution = solve(side);
  const Vector gradient = times(hessian.transpose(), solution) - side;
  const Vector v = solution.cwiseProduct(share);

  SquaredSolutions result(1, sizes.size());
  result.weights.row(0) = solution.cwiseQuotient(stretch);
  result.losses[0] = 1 + v.dot(times(equations.gram.transpose(), v) - 2 * equations.correlations);
  result.gaps[0] = gradient.dot(solve(gradient));
  return result;
}

SquaredSolutions ridgeByQr(const Design& design, const Vector& sizes,
                           const OrthogonalDecomposition& decomposition, double lambda) {
  const Index rank = decomposition.rank();
  RowMatrix triangle = decomposition.triangle();
  if (lambda > 0) {
    Matrix penalty = Matrix::Zero(rank, rank + 1);
    penalty.diagonal().setConstant(std::sqrt(lambda));
    absorbRows(triangle, penalty, true);
  }
  Vector coordinates = triangle.col(rank);
  solveUpper(triangle, coordinates);
  const Vector u = decomposition.expand(coordinates);

  Vector residual = design.target;
  addTransposeTimes(design.columns.transpose(), u.cwiseProduct(sizes), -1, residual);
  const Vector correlations = times(design.columns.transpose(), residual);
  Vector gradient = decomposition.coordinatesOf(lambda * u - correlations.cwiseProduct(sizes));
  solveUpperTransposed(triangle, gradient);

  SquaredSolutions result(1, sizes.size());
  result.weights.row(0) = u;
  result.losses[0] = residual.squaredNorm();
  result.gaps[0] = gradient.squaredNorm();
  return result;
}

}  // namespace hyperplane
