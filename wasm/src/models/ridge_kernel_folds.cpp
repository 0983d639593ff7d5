#include "models/ridge_kernel_folds.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/cholesky.hpp"
#include "linalg/lanczos.hpp"
#include "linalg/products.hpp"
#include "models/squared_reduction.hpp"
#include "progress.hpp"

namespace hyperplane {
namespace {

/// The share of the targets that a fold may leave unsolved.
constexpr double foldTolerance = 1e-13;

/// The entries of a symmetric matrix in some rows and other columns.
RowMatrix partOf(const Matrix& symmetric, const std::vector<int>& some,
                 const std::vector<int>& others) {
  RowMatrix part(some.size(), others.size());
  for (Index i = 0; i < part.rows(); ++i) {
    const double* const row = symmetric.col(some[i]).data();
    for (Index j = 0; j < part.cols(); ++j) part(i, j) = row[others[j]];
  }
  return part;
}

/// G is (K + s)⁻¹ on all rows. The same on the training rows t alone is the Schur complement
/// M = Gₜₜ − Gₜₕ Gₕₕ⁻¹ Gₕₜ. At the shift s + δ, the held-out rows h get −Gₕₕ⁻¹ Gₕₜ (I + δM)⁻¹ y.
std::optional<Vector> errorsOn(const Split& rows, const Matrix& inverse, const VectorView& y,
                               bool intercept, const Vector& deltas) {
  const Cholesky held(partOf(inverse, rows.held, rows.held).transpose());
  if (!held.succeeded()) return std::nullopt;
  const RowMatrix root = held.inverseRoot();
  const RowMatrix across = product(partOf(inverse, rows.training, rows.held), root);
  // In place: `partOf` would copy the largest block once more for each fold.
  Matrix within = outerGram(across);
  for (Index j = 0; j < within.cols(); ++j) {
    const double* const from = inverse.col(rows.training[j]).data();
    double* const to = within.col(j).data();
    for (Index i = 0; i < within.rows(); ++i) to[i] = from[rows.training[i]] - to[i];
  }

  const double origin = intercept ? y[rows.training[0]] : 0;
  Vector targets(within.rows());
  for (Index i = 0; i < targets.size(); ++i) targets[i] = y[rows.training[i]] - origin;
  const double offset = intercept ? targets.mean() : 0;
  targets.array() -= offset;

  // I + δM = δ (M + 1/δ)
  const Vector shifts = deltas.cwiseInverse();
  Lanczos lanczos(within, within.norm(), targets, foldTolerance);
  const RowMatrix coordinates = lanczos.coordinates(shifts);
  const RowMatrix effects = productTransposed(product(lanczos.basis(), across), root);
  const RowMatrix scores = product(coordinates, effects);

  Vector sums = Vector::Zero(shifts.size());
  for (Index i = 0; i < scores.cols(); ++i) {
    const double target = y[rows.held[i]] - origin - offset;
    sums.array() += (scores.col(i).array() * shifts.array() + target).square();
  }
  return sums / static_cast<double>(scores.cols());
}

}  // namespace

std::optional<Matrix> ridgeErrorsByKernel(LanczosRidge& whole, const VectorView& y, bool intercept,
                                          const Vector& lambdas, const Folds& folds) {
  if (!(y.norm() < 1e100 && y.norm() > 1e-100)) return std::nullopt;
  // Midway, on a log scale, through the eigenvalues that matter. Then no I + δM has more than about
  // the root of the worst condition number, and Lanczos' process takes the root of that.
  const double last = lambdas[lambdas.size() - 1];
  if (!whole.covers(last)) return std::nullopt;
  const double greatest = 3 * whole.matrix().diagonal().mean();
  const double least = std::min(whole.leastEigenvalue() + whole.shiftOf(last), greatest);
  const double middle = std::sqrt(least * greatest);
  Matrix inverse = whole.matrix();
  inverse.diagonal().array() += middle;
  inverse = betweenRows(Cholesky(inverse).inverse(), intercept);

  Matrix errors(lambdas.size(), folds.count);
  for (int fold = 0; fold < folds.count; ++fold) {
    const ProgressStage stage(fold + 2, folds.count + 2);
    const Split rows = split(folds, fold);
    const double share = static_cast<double>(rows.training.size()) / static_cast<double>(y.size());
    // A fold is no worse conditioned than all the rows are.
    if (!whole.covers(share * lambdas[0]) || !whole.covers(share * last)) return std::nullopt;
    Vector deltas = share * lambdas;
    for (double& delta : deltas) {
      delta = whole.shiftOf(delta) - middle;
      if (delta == 0) delta = epsilon * middle;
    }
    const std::optional<Vector> column = errorsOn(rows, inverse, y, intercept, deltas);
    if (!column) return std::nullopt;
    errors.col(fold) = *column;
  }
  return errors;
}

}  // namespace hyperplane
