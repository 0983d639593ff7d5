#include "models/ridge_kernel_folds.hpp"

#include "data/row_kernel.hpp"
#include "data/scaling.hpp"
#include "linalg/lanczos.hpp"
#include "linalg/products.hpp"
#include "progress.hpp"
#include "solvers/squared/system.hpp"

namespace hyperplane {
namespace {

/// The products of some rows with others, one column for each of the first.
Matrix partOf(const Matrix& kernel, const std::vector<int>& some, const std::vector<int>& others) {
  Matrix part(others.size(), some.size());
  for (Index j = 0; j < part.cols(); ++j) {
    const double* const column = kernel.col(some[j]).data();
    for (Index i = 0; i < part.rows(); ++i) part(i, j) = column[others[i]];
  }
  return part;
}

/// Solves (K + mλ) α = y on the training rows; a row's prediction is its products times α.
Vector errorsOn(const Split& rows, const Matrix& kernel, double norm, const VectorView& y,
                bool intercept, const Vector& lambdas) {
  Matrix within = partOf(kernel, rows.training, rows.training);
  Matrix across = partOf(kernel, rows.held, rows.training);
  const auto count = static_cast<double>(within.rows());
  Vector targets(within.rows());
  for (Index i = 0; i < targets.size(); ++i)
    targets[i] = y[rows.training[i]] - (intercept ? y[0] : 0);
  const double offset = intercept ? targets.mean() : 0;
  targets.array() -= offset;
  if (intercept) {
    // Centres on the training rows. The constant vector keeps an eigenvalue of the usual size.
    const Vector means = times(within.transpose(), Vector::Constant(within.rows(), 1 / count));
    const double constant = means.mean() + within.trace() / (count * count);
    for (Index j = 0; j < within.cols(); ++j) {
      within.col(j).array() += (constant - means[j]) - means.array();
    }
    for (Index j = 0; j < across.cols(); ++j) across.col(j) -= means;
  }

  Lanczos lanczos(within, norm, targets);
  const RowMatrix coordinates = lanczos.coordinates(count * lambdas);
  const RowMatrix scores =
      productTransposed(productTransposed(across.transpose(), lanczos.basis()), coordinates);
  Vector sums = Vector::Zero(lambdas.size());
  for (Index i = 0; i < scores.rows(); ++i) {
    const double target = y[rows.held[i]] - (intercept ? y[0] : 0) - offset;
    sums.array() += (scores.row(i).transpose().array() - target).square();
  }
  return sums / static_cast<double>(scores.rows());
}

}  // namespace

std::optional<Matrix> ridgeErrorsByKernel(const RowsView& x, const VectorView& y, bool intercept,
                                          const Vector& lambdas, const Folds& folds) {
  const Scaling scaling = measureColumns(x, intercept, false);
  const RowKernel kernel(scaledRows(x, scaling, scaling.unit), intercept);
  const double norm = kernel.norm;
  if (!(norm > 1e-100 && norm < 1e100 && lambdas[0] < 1e100 && y.norm() < 1e100 &&
        y.norm() > 1e-100))
    return std::nullopt;

  Matrix errors(lambdas.size(), folds.count);
  std::optional<bool> regular;
  for (int fold = 0; fold < folds.count; ++fold) {
    const ProgressStage stage(fold + 2, folds.count + 2);
    const Split rows = split(folds, fold);
    // A fold's least eigenvalue is at least its λ's share, and at least that of all the rows.
    const double shift = static_cast<double>(rows.training.size()) * lambdas[lambdas.size() - 1];
    if (shift * safeCondition < norm) {
      if (!regular) regular = kernel.factor(safeCondition).has_value();
      if (!*regular) return std::nullopt;
    }
    errors.col(fold) = errorsOn(rows, kernel.products, norm, y, intercept, lambdas);
  }
  return errors;
}

}  // namespace hyperplane
