#pragma once

#include <vector>

#include "types.hpp"

namespace hyperplane {

/// The complete orthogonal decomposition A diag(sizes) = Q [T 0; 0 0] Z, for unit columns A.
///
/// Unlike Eigen's, it judges each column's dependence against that column's own rounding noise,
/// while pivoting on the sizes. So the rank does not depend on units, and the noise in a huge
/// dependent column is cut off before it can pass for a part of a tiny independent one.
class OrthogonalDecomposition {
 public:
  /// `noise` bounds the rounding error in each column of A.
  OrthogonalDecomposition(const Matrix& columns, const Vector& sizes, Vector noise,
                          const Vector& target);

  [[nodiscard]] Index rank() const { return triangle_.rows(); }
  /// [T, the first `rank` entries of Qᵀ target]
  [[nodiscard]] const RowMatrix& triangle() const { return triangle_; }
  /// Zᵀ (t, 0): the shortest vector with these coordinates.
  [[nodiscard]] Vector expand(const Vector& coordinates) const;
  /// The first `rank` entries of Z u.
  [[nodiscard]] Vector coordinatesOf(const Vector& vector) const;

 private:
  Index triangulate(Matrix& work, const Vector& sizes, Vector& noise);
  void foldInDependents();

  std::vector<Index> order_;
  RowMatrix triangle_;
  /// Row i, with cosine i, reflects entry i against the entries from `rank` on.
  RowMatrix reflectors_;
  Vector cosines_;
};

}  // namespace hyperplane
