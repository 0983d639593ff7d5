#pragma once

#include <optional>
#include <vector>

#include "data/folds.hpp"
#include "models/options.hpp"
#include "models/squared_reduction.hpp"

namespace hyperplane {

/// The training sets of a cross-validation, from one pass over the rows where that is accurate:
/// a training set's moments are those of the whole less those of its fold.
class FoldedSample {
 public:
  /// The arguments must outlive this.
  FoldedSample(const Sample& whole, const Folds& folds, const Problem& problem);

  Reduction whole();
  Reduction without(Index fold);
  /// The mean squared error on the fold, for each row of weights (in the data's units) that was
  /// fitted to `training`.
  [[nodiscard]] Vector errorsOn(Index fold, const Reduction& training,
                                const RowsView& weights) const;

 private:
  [[nodiscard]] Sample heldOut(Index fold) const { return {whole_.x, whole_.y, rowsOf_[fold]}; }
  std::optional<Reduction> mergeTriangles(Index skipped, Index count);
  [[nodiscard]] std::optional<Vector> errorsFromMoments(Index fold, const Reduction& training,
                                                        const RowsView& weights) const;

  const Sample& whole_;
  const Folds& folds_;
  const Problem& problem_;
  std::vector<std::vector<Index>> rowsOf_;
  Vector shift_;
  /// Whether the folds' summaries take less room than their rows, and so are kept.
  bool largeFolds_;
  /// Empty unless the moments are in range.
  Matrix total_;
  std::vector<Matrix> moments_;
  /// Found when moments first fail.
  std::vector<RowMatrix> triangles_;
};

}  // namespace hyperplane
