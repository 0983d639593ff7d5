#include "models/squared_folds.hpp"

#include <algorithm>
#include <cmath>

#include "data/finite.hpp"
#include "linalg/householder.hpp"
#include "linalg/products.hpp"
#include "linalg/simd.hpp"
#include "progress.hpp"

namespace hyperplane {
namespace {

/// How far, in deviations, a training set's mean may lie from the shift that all folds share.
constexpr double mostOffset = 8;
constexpr Index rowsAtOnce = 256;

Vector errorsFromRows(const Sample& sample, const Reduction& training, const RowsView& weights) {
  // Sparse paths leave most columns out at every λ.
  Vector largest = Vector::Zero(weights.cols());
  for (const auto row : weights.rowwise()) largest = largest.cwiseMax(row.transpose().cwiseAbs());
  std::vector<Index> used;
  for (Index j = 0; j < weights.cols(); ++j) {
    if (largest[j] > 0) used.push_back(j);
  }
  RowMatrix slopes(std::ssize(used), weights.rows());
  for (Index k = 0; k < slopes.rows(); ++k) slopes.row(k) = weights.col(used[k]);

  Vector sums = Vector::Zero(weights.rows());
  for (Index first = 0; first < sample.size(); first += rowsAtOnce) {
    RowMatrix block(std::min(rowsAtOnce, sample.size() - first), slopes.rows());
    for (Index i = 0; i < block.rows(); ++i) {
      for (Index k = 0; k < block.cols(); ++k) {
        block(i, k) = sample.x(sample.rows[first + i], used[k]) - training.scaling.centre[used[k]];
      }
    }
    const RowMatrix scores = product(block, slopes);
    for (Index i = 0; i < block.rows(); ++i) {
      const double target = sample.y[sample.rows[first + i]] - training.targetCentre;
      sums.array() += (scores.row(i).transpose().array() - target).square();
    }
  }
  return sums / static_cast<double>(sample.size());
}

}  // namespace

FoldedSample::FoldedSample(const Sample& whole, const Folds& folds, const Problem& problem)
    : whole_(whole),
      folds_(folds),
      problem_(problem),
      rowsOf_(folds.count),
      largeFolds_(isTall(whole.size() / folds.count, whole.x.cols())) {
  for (const Index row : whole.rows) rowsOf_[folds.ofRow[row]].push_back(row);
  if (!isTall(whole.size(), whole.x.cols())) return;
  shift_ = roughCentre(whole);
  if (largeFolds_) {
    total_.setZero(shift_.size() + 1, shift_.size() + 1);
    for (Index fold = 0; fold < folds.count; ++fold) {
      const ProgressStage stage(fold, folds.count);
      total_ += moments_.emplace_back(moments(heldOut(fold), shift_));
    }
  } else {
    total_ = moments(whole, shift_);
  }
  if (momentsInRange(whole, shift_, total_)) return;
  requireFiniteRows(whole.x);
  total_ = Matrix();
  moments_.clear();
}

/// The QR factor of all folds but one, from the folds' own. Nothing is subtracted.
std::optional<Reduction> FoldedSample::mergeTriangles(Index skipped, Index count) {
  // Merging k triangles for each of k folds must cost less than going back to the rows.
  if (!largeFolds_) return std::nullopt;
  const Index width = shift_.size() + 1;
  RowMatrix merged = RowMatrix::Zero(width, width);
  for (Index fold = 0; fold < folds_.count; ++fold) {
    const ProgressStage stage(fold, folds_.count);
    if (fold == std::ssize(triangles_)) triangles_.push_back(triangleOf(heldOut(fold), shift_));
    if (fold == skipped) continue;
    Matrix block = triangles_[fold];
    absorbRows(merged, block, true);
  }
  for (Index j = 1; j < width; ++j) {
    const double spread = safeNorm(merged.col(j).tail(width - 1));
    if (std::abs(merged(0, j)) > mostOffset * spread) return std::nullopt;
  }
  return reduceTriangle(merged, count, shift_, problem_);
}

Reduction FoldedSample::whole() {
  std::optional<Reduction> result;
  if (total_.size() > 0) result = reduceMoments(total_, total_.diagonal(), shift_, problem_);
  if (!result) result = mergeTriangles(-1, whole_.size());
  return result ? *std::move(result) : reduceRows(whole_, problem_);
}

Reduction FoldedSample::without(Index fold) {
  const Index count = whole_.size() - heldOut(fold).size();
  std::optional<Reduction> result;
  if (total_.size() > 0 && isTall(count, whole_.x.cols())) {
    const Matrix sums = total_ - (largeFolds_ ? moments_[fold] : moments(heldOut(fold), shift_));
    result = reduceMoments(sums, total_.diagonal(), shift_, problem_);
  }
  if (!result) result = mergeTriangles(fold, count);
  if (result) return *std::move(result);

  std::vector<Index> rows;
  for (const Index row : whole_.rows) {
    if (folds_.ofRow[row] != fold) rows.push_back(row);
  }
  return reduce({whole_.x, whole_.y, rows}, problem_);
}

/// A residual is cᵀ(x − s, y − t, 1) for some c, so the squares sum to cᵀ (the fold's moments) c.
std::optional<Vector> FoldedSample::errorsFromMoments(Index fold, const Reduction& training,
                                                      const RowsView& weights) const {
  const Index n = weights.cols();
  const Matrix& sums = moments_[fold];
  const Vector offsets = times(weights, shift_.head(n) - training.scaling.centre);
  RowMatrix forms(weights.rows(), n + 2);
  for (Index k = 0; k < forms.rows(); ++k) {
    double* const form = &forms(k, 0);
    simd::copy(form, weights.data() + k * weights.outerStride(), n);
    form[n] = -1;
    form[n + 1] = offsets[k] + (training.targetCentre - shift_[n]);
  }
  const RowMatrix images = product(forms, sums.transpose());
  Vector errors(weights.rows());
  for (Index k = 0; k < errors.size(); ++k)
    errors[k] = simd::dot(&images(k, 0), &forms(k, 0), n + 2);
  simd::multiply(forms.data(), forms.data(), forms.data(), forms.size());
  const Vector terms = times(forms, sums.diagonal());
  if (!(terms.array() <= safeCondition * errors.array()).all()) return std::nullopt;
  return errors / sums(n + 1, n + 1);
}

Vector FoldedSample::errorsOn(Index fold, const Reduction& training,
                              const RowsView& weights) const {
  std::optional<Vector> errors;
  if (!moments_.empty()) errors = errorsFromMoments(fold, training, weights);
  return errors ? *std::move(errors) : errorsFromRows(heldOut(fold), training, weights);
}

}  // namespace hyperplane
