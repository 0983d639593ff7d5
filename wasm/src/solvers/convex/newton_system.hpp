#pragma once

#include <algorithm>
#include <vector>

#include "solvers/convex/gram_factor.hpp"
#include "types.hpp"

namespace hyperplane::convex {

/// A rough system may be formed in single precision. Its steps are then right to a few digits.
enum class Precision { Rough, Exact };

/// The linear system of one Newton step, for diagonal D ≥ 0 on the rows and E ≥ 0 on the columns:
///
///     du = D (A dz + offsets),    Aᵀdu + E dz = force.
///
/// It is solved on the shorter side of A, so a step takes time linear in the longer one.
class NewtonSystem {
 public:
  struct Step {
    Vector point;
    Vector duals;
  };

  /// The rows must outlive the system. A `steady` E changes only by a factor. The product on the
  /// side of the rows is then formed once, which makes that side the cheaper for a square A too.
  explicit NewtonSystem(const RowMatrix& rows, bool steady = false)
      : rows_(&rows),
        wide_(rows.cols() > rows.rows() + rows.rows() / 2 + 16 ||
              (steady && rows.cols() >= std::max<Index>(rows.rows(), 32))) {}

  /// Keeps the costly product of the last call if D is the same or, for a wide A, if E is a
  /// multiple.
  void factor(Vector rowWeights, Vector columnWeights, Precision precision = Precision::Exact);
  [[nodiscard]] Step solve(const Vector& force, const Vector& offsets) const;
  /// Without offsets.
  [[nodiscard]] Step solve(const Vector& force) const;
  /// Solves again for what rounding left of the force.
  void refine(const Vector& force, Step& step) const;
  /// Its dz alone. For a tall A this does not read the rows.
  [[nodiscard]] Vector solvePoint(const Vector& force) const;
  [[nodiscard]] bool wellConditioned() const { return columnFactor_.wellConditioned(); }
  [[nodiscard]] bool isRough() const { return rough_; }
  [[nodiscard]] bool isWide() const { return wide_; }

 private:
  bool factorRoughly(bool sameRows);
  void chooseFreeColumns();
  void factorWide();
  [[nodiscard]] Step solveWide(const Vector& force, const Vector& offsets) const;

  const RowMatrix* rows_;
  bool wide_;
  Vector rowWeights_;
  Vector columnWeights_;
  /// AᵀDA; or for a wide A, the kernel A diag(give) Aᵀ.
  Matrix product_;
  /// Of AᵀDA + E; if A is wide, of its Schur complement on the free columns.
  GramFactor columnFactor_;
  /// Whether `product_` is in single precision, and whether that has ever had too few digits.
  bool rough_ = false;
  bool tooRough_ = false;

  // Only for a wide A.
  /// The columns that E barely holds, such as the bias. Dividing by their E would lose all digits.
  std::vector<Index> free_;
  /// 1 / E, with 0 for the free columns.
  Vector give_;

  /// RᵀR = I + √D · kernel · √D
  GramFactor rowFactor_;
  /// R⁻ᵀ √D A, on the free columns.
  RowMatrix whitened_;
};

}  // namespace hyperplane::convex
