#include "linalg/cholesky.hpp"

#include <cmath>

#include "linalg/products.hpp"

namespace hyperplane {

Cholesky::Cholesky(const Matrix& symmetric) : upper_(symmetric.transpose()) {
  const Index n = upper_.rows();
  for (Index i = 0; i < n && succeeded_; ++i) {
    auto row = upper_.row(i).tail(n - i);
    row -= transposeTimes(upper_.topRightCorner(i, n - i), upper_.col(i).head(i));
    succeeded_ = row[0] > 0;
    row /= std::sqrt(row[0]);
    upper_.row(i).head(i).setZero();
  }
}

Vector Cholesky::solve(VectorView b) const {
  Vector x = b;
  solveUpperTransposed(upper_, x);
  solveUpper(upper_, x);
  return x;
}

void solveUpper(RowsView upper, Eigen::Ref<Vector> x) {
  const Index n = x.size();
  for (Index i = n - 1; i >= 0; --i) {
    x[i] = (x[i] - upper.row(i).tail(n - 1 - i).dot(x.tail(n - 1 - i))) / upper(i, i);
  }
}

void solveUpperTransposed(RowsView upper, Eigen::Ref<Vector> x) {
  const Index n = x.size();
  for (Index i = 0; i < n; ++i) {
    x[i] /= upper(i, i);
    x.tail(n - 1 - i) -= x[i] * upper.row(i).tail(n - 1 - i);
  }
}

}  // namespace hyperplane
