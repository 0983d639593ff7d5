#include "data/moments.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "linalg/householder.hpp"
#include "linalg/panels.hpp"
#include "progress.hpp"

namespace hyperplane {
namespace {

constexpr Index roughRows = 7;
constexpr Index triangleBlock = 248;

double entry(const Sample& sample, Index row, Index column) {
  return column < sample.x.cols() ? sample.x(row, column) : sample.y[row];
}

}  // namespace

Vector roughCentre(const Sample& sample) {
  const Index count = std::min(roughRows, sample.size());
  Vector centre(sample.x.cols() + 1);
  for (Index j = 0; j < centre.size(); ++j) {
    std::array<double, roughRows> sorted{};
    for (Index k = 0; k < count; ++k) {
      sorted[k] = entry(sample, sample.rows[k * sample.size() / count], j);
      for (Index i = k; i > 0 && sorted[i] < sorted[i - 1]; --i)
        std::swap(sorted[i], sorted[i - 1]);
    }
    centre[j] = sorted[count / 2];
  }
  return centre;
}

Matrix moments(const Sample& sample, const Vector& shift) {
  const Index n = sample.x.cols();
  Matrix sums = Matrix::Zero(n + 2, n + 2);
  Panels panels(sample.size(), n + 2);
  double* const targets = panels.column(n);
  double* const ones = panels.column(n + 1);
  const double* const y = sample.y.data();
  const double targetShift = shift[n];
  for (Index first = 0; first < sample.size(); first += Panels::maxDepth) {
    reportProgress(first, sample.size());
    const Index depth = std::min(Panels::maxDepth, sample.size() - first);
    const auto rows = sample.rows.subspan(first, depth);
    panels.setShifted(sample.x, rows, shift.data());
    for (Index i = 0; i < depth; ++i) {
      targets[i * Panels::panelWidth] = y[rows[i]] - targetShift;
      ones[i * Panels::panelWidth] = 1;
    }
    panels.addGram(depth, sums.transpose());
  }
  mirrorUpper(sums.transpose());
  return sums;
}

bool momentsInRange(const Sample& sample, const Vector& shift, const Matrix& sums) {
  for (Index j = 0; j < shift.size(); ++j) {
    if (sums(j, j) > 1e-200 && sums(j, j) < 1e200) continue;
    const auto atShift = [&](Index row) { return entry(sample, row, j) - shift[j] == 0; };
    if (!std::ranges::all_of(sample.rows, atShift)) return false;
  }
  return true;
}

RowMatrix triangleOf(const Sample& sample, const Vector& shift) {
  const Index width = shift.size() + 1;
  RowMatrix triangle = RowMatrix::Zero(width, width);
  Matrix block(std::min(triangleBlock, sample.size()), width);
  for (Index first = 0; first < sample.size(); first += triangleBlock) {
    reportProgress(first, sample.size());
    const Index depth = std::min(triangleBlock, sample.size() - first);
    for (Index i = 0; i < depth; ++i) {
      const Index row = sample.rows[first + i];
      block(i, 0) = 1;
      for (Index j = 1; j < width; ++j) block(i, j) = entry(sample, row, j - 1) - shift[j - 1];
    }
    absorbRows(triangle, block.topRows(depth), false);
  }
  return triangle;
}

}  // namespace hyperplane
