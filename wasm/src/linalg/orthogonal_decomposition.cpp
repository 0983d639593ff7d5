#include "linalg/orthogonal_decomposition.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "linalg/householder.hpp"
#include "progress.hpp"

namespace hyperplane {

OrthogonalDecomposition::OrthogonalDecomposition(const Matrix& columns, const Vector& sizes,
                                                 Vector noise, const Vector& target)
    : order_(columns.cols()) {
  const Index n = columns.cols();
  std::iota(order_.begin(), order_.end(), 0);
  Matrix work(columns.rows(), n + 1);
  work.leftCols(n) = columns;
  work.col(n) = target;
  const Index rank = triangulate(work, sizes, noise);

  triangle_.setZero(rank, rank + 1);
  reflectors_.resize(rank, n - rank);
  for (Index i = 0; i < rank; ++i) {
    for (Index j = i; j < n; ++j) {
      (j < rank ? triangle_(i, j) : reflectors_(i, j - rank)) = work(i, j) * sizes[order_[j]];
    }
    triangle_(i, rank) = work(i, n);
  }
  foldInDependents();
}

/// Householder QR with column pivoting. Returns the rank.
Index OrthogonalDecomposition::triangulate(Matrix& work, const Vector& sizes, Vector& noise) {
  const Index n = sizes.size();
  for (Index k = 0;; ++k) {
    reportProgress(k, std::min(n, work.rows()));
    const Index height = work.rows() - k;
    Index pivot = -1;
    double largest = 0;
    for (Index j = k; j < n; ++j) {
      const double remainder = safeNorm(work.col(j).tail(height));
      if (remainder <= noise[j]) {
        work.col(j).tail(height).setZero();
      } else if (remainder * sizes[order_[j]] > largest) {
        largest = remainder * sizes[order_[j]];
        pivot = j;
      }
    }
    if (pivot < 0) return k;
    work.col(k).swap(work.col(pivot));
    std::swap(order_[k], order_[pivot]);
    std::swap(noise[k], noise[pivot]);

    const double cosine = makeReflector(work(k, k), work.col(k).tail(height - 1));
    const VectorView tail = work.col(k).tail(height - 1);
    for (Index j = k + 1; j <= n; ++j) {
      reflect(cosine, tail, work(k, j), &work(k, j) + 1);
      // Taking a multiple of the pivot column away leaves that multiple of its noise behind.
      if (j < n) noise[j] = std::hypot(noise[j], noise[k] * work(k, j) / work(k, k));
    }
  }
}

/// Reflections from the right turn [R₁ R₂] into [T 0].
void OrthogonalDecomposition::foldInDependents() {
  cosines_.resize(rank());
  for (Index i = rank() - 1; i >= 0; --i) {
    cosines_[i] = makeReflector(triangle_(i, i), reflectors_.row(i));
    const VectorView tail = reflectors_.row(i);
    for (Index above = 0; above < i; ++above) {
      reflect(cosines_[i], tail, triangle_(above, i), reflectors_.row(above).data());
    }
  }
}

Vector OrthogonalDecomposition::expand(const Vector& coordinates) const {
  Vector pivoted = Vector::Zero(rank() + reflectors_.cols());
  pivoted.head(rank()) = coordinates;
  for (Index i = 0; i < rank(); ++i) {
    reflect(cosines_[i], reflectors_.row(i), pivoted[i], pivoted.data() + rank());
  }
  Vector result(pivoted.size());
  for (Index j = 0; j < pivoted.size(); ++j) result[order_[j]] = pivoted[j];
  return result;
}

Vector OrthogonalDecomposition::coordinatesOf(const Vector& vector) const {
  Vector pivoted(vector.size());
  for (Index j = 0; j < pivoted.size(); ++j) pivoted[j] = vector[order_[j]];
  for (Index i = rank() - 1; i >= 0; --i) {
    reflect(cosines_[i], reflectors_.row(i), pivoted[i], pivoted.data() + rank());
  }
  return pivoted.head(rank());
}

}  // namespace hyperplane
