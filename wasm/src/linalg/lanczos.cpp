#include "linalg/lanczos.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "linalg/products.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

constexpr double mostOverlap = 64 * epsilon;

}  // namespace

Lanczos::Lanczos(const Matrix& symmetric, double norm, const Vector& rightSide, double tolerance)
    : symmetric_(symmetric),
      norm_(norm),
      tolerance_(tolerance),
      length_(rightSide.norm()),
      basis_(rightSide.size(), rightSide.size()),
      diagonal_(rightSide.size()),
      coupling_(rightSide.size()),
      next_(rightSide),
      sum_(Vector::Zero(rightSide.size())) {}

void Lanczos::step() {
  const Index k = size_++;
  basis_.row(k) = next_ * (1 / (k > 0 ? coupling_[k - 1] : length_));
  next_ = symmetricTimes(symmetric_, basis_.row(k));
  if (k > 0) next_ -= coupling_[k - 1] * basis_.row(k - 1);
  diagonal_[k] = next_.dot(basis_.row(k));
  next_ -= diagonal_[k] * basis_.row(k);
  // The recurrence carries errors on from both of its vectors, so they are cleaned in twos.
  sum_ += basis_.row(k);
  const bool leaning = !(std::abs(sum_.dot(next_)) <= mostOverlap * next_.norm());
  if (leaning || std::exchange(wasLeaning_, false)) {
    addTransposeTimes(basis(), times(basis(), next_), -1, next_);
    wasLeaning_ = leaning;
  }
  coupling_[k] = next_.norm();
}

void Lanczos::extendFor(double shift) {
  // The relative residual after k steps is the product of coupling / pivot in the LDLᵀ of T +
  // shift.
  double residual = length_ > 0 ? 1 : 0;
  double carried = 0;
  for (Index k = 0; k < basis_.rows() && residual > tolerance_; ++k) {
    if (k == size_) step();
    if (coupling_[k] <= 4 * epsilon * norm_) return;
    const double ratio = coupling_[k] / (diagonal_[k] + shift - carried);
    residual *= std::abs(ratio);
    carried = ratio * coupling_[k];
  }
}

RowMatrix Lanczos::coordinates(const Vector& shifts) {
  extendFor(shifts[shifts.size() - 1]);
  extendFor(shifts[0]);
  // Thomas' algorithm, for pairs of shifts side by side.
  using simd::Pair;
  const Index count = shifts.size();
  const Index pairs = (count + 1) / 2;
  std::vector<Pair> ratios(size_ * pairs);
  std::vector<Pair> values(size_ * pairs);
  std::vector<Pair> pivots(pairs);
  std::vector<Pair> sides(pairs, Pair{length_, length_});
  const auto shiftsOf = [&](Index p) {
    return Pair{shifts[2 * p], shifts[std::min(2 * p + 1, count - 1)]};
  };
  for (Index p = 0; p < pairs; ++p) pivots[p] = shiftsOf(p);
  // Terms this small add nothing, and would soon be subnormal numbers, which are slow.
  const double negligible = 1e-40 * length_;
  for (Index k = 0; k < size_; ++k) {
    const double diagonal = diagonal_[k];
    const double coupling = coupling_[k];
    for (Index p = 0, at = k * pairs; p < pairs; ++p, ++at) {
      const Pair inverse = 1 / (pivots[p] + diagonal);
      const Pair side = sides[p];
      const Pair ratio = ratios[at] = coupling * inverse;
      values[at] = side * inverse;
      pivots[p] = shiftsOf(p) - coupling * ratio;
      sides[p] = simd::abs(side) > negligible ? -ratio * side : Pair{};
    }
  }
  for (Index at = (size_ - 1) * pairs - 1; at >= 0; --at)
    values[at] -= ratios[at] * values[at + pairs];

  RowMatrix result(count, size_);
  for (Index s = 0; s < count; ++s) {
    const double* const from = reinterpret_cast<const double*>(values.data()) + s;
    double* const to = result.data() + s * size_;
    for (Index k = 0; k < size_; ++k) to[k] = from[2 * pairs * k];
  }
  return result;
}

}  // namespace hyperplane
