#include "objective/landscape.hpp"

namespace hyperplane {

Landscape::Landscape(const RowsView& x, const VectorView& y, bool intercept, Loss loss,
                     const Penalty& penalty, double lambda)
    : design_(Matrix::Ones(x.rows(), x.cols() + (intercept ? 1 : 0))),
      targets_(y),
      weights_(x.cols()),
      loss_(loss),
      penalty_(penalty),
      lambda_(lambda) {
  design_.leftCols(weights_) = x;
}

double Landscape::loss(const Vector& point) const {
  const Vector scores = design_.lazyProduct(point);
  return lossValue(loss_, scores, targets_);
}

double Landscape::penalty(const Vector& point) const {
  return lambda_ * penalty_.value(point.head(weights_));
}

Vector Landscape::penaltyGradient(const Vector& point) const {
  Vector gradient = Vector::Zero(dimension());
  gradient.head(weights_) = lambda_ * penalty_.gradient(point.head(weights_));
  return gradient;
}

Vector Landscape::proximal(const Vector& point, double step) const {
  Vector nearest = point;
  nearest.head(weights_) = penalty_.proximal(point.head(weights_), step * lambda_);
  return nearest;
}

Vector Landscape::lossGradient(const Vector& point) const {
  const Vector scores = design_.lazyProduct(point);
  return design_.transpose().lazyProduct(hyperplane::lossGradient(loss_, scores, targets_));
}

Vector Landscape::rowGradient(const Vector& point, Index row) const {
  const double slope = rowSlope(loss_, design_.row(row).dot(point), targets_[row]);
  return static_cast<double>(rows()) * lossScale(loss_, rows()) * slope * design_.row(row);
}

}  // namespace hyperplane
