#pragma once

#include <span>

#include "types.hpp"

namespace hyperplane {

/// A block of rows, stored as panels of four columns so that a product reads memory in order.
class Panels {
 public:
  static constexpr Index panelWidth = 4;
  /// Two panels this deep stay in the L1 cache. A power of two would map all to the same sets.
  static constexpr Index maxDepth = 124;

  /// For blocks of at most min(rows, maxDepth) rows. Every column must be set before use.
  Panels(Index rows, Index columns);
  Panels(const Panels&) = delete;
  Panels& operator=(const Panels&) = delete;

  /// Entry i of the column is at `column(j)[i * panelWidth]`.
  double* column(Index j) { return values_ + j / panelWidth * stride_ + j % panelWidth; }
  /// The rows begin with those of the block, each times its factor if there are any.
  void setBlock(const RowsView& block, const double* factors = nullptr);
  /// The same for the block's transpose.
  void setTransposed(const RowsView& block, const double* factors = nullptr);
  /// The rows begin with the listed rows of A, less the shift.
  void setShifted(const RowsView& a, std::span<const Index> rows, const double* shift);

  /// out ← out + AᵀB, where A is this block, over the first `depth` rows of both.
  void addProduct(const Panels& other, Index depth, Eigen::Ref<RowMatrix> out) const;
  /// out ← out + sign · AᵀA, in the upper triangle. Entries just below the diagonal change too.
  void addGram(Index depth, Eigen::Ref<RowMatrix> out, double sign = 1) const;

 private:
  void addTiles(const Panels& other, Index depth, Eigen::Ref<RowMatrix>& out, double sign,
                bool upperOnly) const;

  Index stride_;
  Vector storage_;
  double* values_;
};

/// Copies the upper triangle over the lower.
void mirrorUpper(Eigen::Ref<RowMatrix> square);

}  // namespace hyperplane
