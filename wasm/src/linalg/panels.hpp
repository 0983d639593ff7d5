#pragma once

#include "types.hpp"

namespace hyperplane {

/// A block of rows, stored as panels of four columns so that a product reads memory in order.
class Panels {
 public:
  static constexpr Index panelWidth = 4;
  /// Two panels this deep stay in the L1 cache. A power of two would map all to the same sets.
  static constexpr Index maxDepth = 124;

  /// For blocks of at most min(rows, maxDepth) rows. All entries start as 0.
  Panels(Index rows, Index columns);

  double& at(Index row, Index column) {
    return values_[column / panelWidth * stride_ + row * panelWidth + column % panelWidth];
  }
  /// The row begins with factor · values.
  void setScaled(Index row, const double* values, double factor, Index count);
  /// The row begins with values − shift.
  void setShifted(Index row, const double* values, const double* shift, Index count);
  void setBlock(const RowsView& block);
  void setTransposed(const RowsView& block);

  /// out ← out + AᵀB, where A is this block, over the first `depth` rows of both.
  void addProduct(const Panels& other, Index depth, Eigen::Ref<RowMatrix> out) const;
  /// out ← out + sign · AᵀA, in the upper triangle. Entries just below the diagonal change too.
  void addGram(Index depth, Eigen::Ref<RowMatrix> out, double sign = 1) const;

 private:
  void addTiles(const Panels& other, Index depth, Eigen::Ref<RowMatrix>& out, double sign,
                bool upperOnly) const;

  Index stride_;
  Vector values_;
};

/// Copies the upper triangle over the lower.
void mirrorUpper(Eigen::Ref<RowMatrix> square);

}  // namespace hyperplane
