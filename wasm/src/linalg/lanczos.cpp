#include "linalg/lanczos.hpp"

#include "linalg/products.hpp"

namespace hyperplane {

Lanczos::Lanczos(const Matrix& symmetric, double norm, const Vector& rightSide)
    : symmetric_(symmetric),
      norm_(norm),
      length_(rightSide.norm()),
      basis_(rightSide.size(), rightSide.size()),
      diagonal_(rightSide.size()),
      coupling_(rightSide.size()),
      next_(rightSide) {}

void Lanczos::step() {
  const Index k = size_++;
  basis_.row(k) = next_ * (1 / (k > 0 ? coupling_[k - 1] : length_));
  next_ = times(symmetric_.transpose(), basis_.row(k));
  if (k > 0) next_ -= coupling_[k - 1] * basis_.row(k - 1);
  diagonal_[k] = next_.dot(basis_.row(k));
  next_ -= diagonal_[k] * basis_.row(k);
  addTransposeTimes(basis(), times(basis(), next_), -1, next_);
  coupling_[k] = next_.norm();
}

void Lanczos::extendFor(double shift) {
  // The relative residual after k steps is the product of coupling / pivot in the LDLᵀ of T +
  // shift.
  double residual = length_ > 0 ? 1 : 0;
  double carried = 0;
  for (Index k = 0; k < basis_.rows() && residual > 4 * epsilon; ++k) {
    if (k == size_) step();
    if (coupling_[k] <= 4 * epsilon * norm_) return;
    const double ratio = coupling_[k] / (diagonal_[k] + shift - carried);
    residual *= ratio;
    carried = ratio * coupling_[k];
  }
}

RowMatrix Lanczos::coordinates(const Vector& shifts) {
  extendFor(shifts.minCoeff());
  // Thomas' algorithm, for all shifts side by side.
  Eigen::ArrayXXd ratios(shifts.size(), size_);
  Eigen::ArrayXXd solutions(shifts.size(), size_);
  Eigen::ArrayXd carried = Eigen::ArrayXd::Zero(shifts.size());
  Eigen::ArrayXd side = Eigen::ArrayXd::Constant(shifts.size(), length_);
  for (Index k = 0; k < size_; ++k) {
    carried = (shifts.array() + diagonal_[k] - carried).inverse();
    solutions.col(k) = side * carried;
    ratios.col(k) = coupling_[k] * carried;
    carried = coupling_[k] * ratios.col(k);
    // Terms this small add nothing, and would soon be subnormal numbers, which are slow.
    side = (side.abs() > 1e-40 * length_).select(-coupling_[k] * solutions.col(k), 0);
  }
  for (Index k = size_ - 2; k >= 0; --k) solutions.col(k) -= ratios.col(k) * solutions.col(k + 1);
  return solutions.matrix();
}

}  // namespace hyperplane
