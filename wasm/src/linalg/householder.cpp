#include "linalg/householder.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "linalg/simd.hpp"

namespace hyperplane {

double safeNorm(const VectorView& x) {
  const double squares = simd::dot(x.data(), x.data(), x.size());
  if (!(squares < 1e-280 || squares > 1e280) || x.size() == 0) return std::sqrt(squares);
  const double largest = x.cwiseAbs().maxCoeff();
  return largest == 0 || std::isinf(largest) ? largest : largest * (x / largest).norm();
}

double makeReflector(double& head, Eigen::Ref<Vector> tail) {
  const double length = std::copysign(std::hypot(head, safeNorm(tail)), head);
  if (std::abs(length) < std::numeric_limits<double>::min()) {
    tail.setZero();
    return 1;
  }
  const double cosine = head / length;
  tail *= 1 / length;
  head = -length;
  return cosine;
}

void reflect(double cosine, const VectorView& tail, double& head, double* rest) {
  const double overlap = simd::dot(tail.data(), rest, tail.size());
  simd::addScaled(rest, -head - overlap / (1 + cosine), tail.data(), tail.size());
  // In this form nothing cancels when the cosine is tiny, as it is under a heavy ridge penalty.
  head = -(cosine * head + overlap);
}

void absorbRows(RowMatrix& triangle, Eigen::Ref<Matrix> block, bool triangular) {
  for (Index k = 0; k < triangle.rows(); ++k) {
    auto column = block.col(k).head(triangular ? std::min(k + 1, block.rows()) : block.rows());
    const double cosine = makeReflector(triangle(k, k), column);
    const VectorView tail = column;
    for (Index j = k + 1; j < triangle.cols(); ++j) {
      reflect(cosine, tail, triangle(k, j), block.col(j).data());
    }
  }
}

}  // namespace hyperplane
