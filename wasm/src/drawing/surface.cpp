#include "drawing/surface.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "refuse.hpp"

namespace hyperplane {
namespace {

constexpr double maxWork = 1e9;

double share(Index node, Index size) {
  return static_cast<double>(node) / static_cast<double>(size - 1);
}

template <class Function>
RowMatrix tabulate(const Lattice& lattice, Index size, Function function) {
  RowMatrix values(size, size);
  Vector point(2);
  for (Index i = 0; i < size; ++i) {
    point[1] = std::lerp(lattice.low[1], lattice.high[1], share(i, size));
    for (Index j = 0; j < size; ++j) {
      point[0] = std::lerp(lattice.low[0], lattice.high[0], share(j, size));
      values(i, j) = function(point);
    }
  }
  return values;
}

/// Resamples to `size` rows, each from the cubic through the four nearest, and transposes.
RowMatrix refineAndTranspose(const RowMatrix& coarse, Index size) {
  RowMatrix fine(coarse.cols(), size);
  for (Index i = 0; i < size; ++i) {
    const double place = share(i, size) * static_cast<double>(coarse.rows() - 1);
    const Index first = std::clamp<Index>(static_cast<Index>(place) - 1, 0, coarse.rows() - 4);
    const double t = place - static_cast<double>(first);
    const Eigen::RowVector4d lagrange(-(t - 1) * (t - 2) * (t - 3) / 6, t * (t - 2) * (t - 3) / 2,
                                      -t * (t - 1) * (t - 3) / 2, t * (t - 1) * (t - 2) / 6);
    fine.col(i) = lagrange.lazyProduct(coarse.middleRows<4>(first));
  }
  return fine;
}

}  // namespace

RowMatrix surface(const Landscape& landscape, const Lattice& lattice, Index samples) {
  require(landscape.dimension() == 2,
          "A surface needs one column and an intercept, or two columns and none");
  require(lattice.size >= 4 && lattice.size <= 1000, "size must be from 4 to 1000");
  require(samples >= 4 && samples <= lattice.size, "samples must be from 4 to size");
  require(static_cast<double>(samples * samples) * static_cast<double>(landscape.rows()) <= maxWork,
          "samples² × rows must be at most 1 billion");

  RowMatrix values = tabulate(lattice, samples, [&](const Vector& w) { return landscape.loss(w); });
  if (samples < lattice.size) {
    values = refineAndTranspose(refineAndTranspose(values, lattice.size), lattice.size);
  }
  values += tabulate(lattice, lattice.size, [&](const Vector& w) { return landscape.penalty(w); });
  require(values.allFinite(), "The objective is not finite everywhere in box");
  return values;
}

Slice slice(const Landscape& landscape, const Vector& from, const Vector& to, Index size) {
  require(from.size() == landscape.dimension() && to.size() == landscape.dimension(),
          "from and to must each hold the weights, and the bias if there is one");
  require(size >= 2 && size <= 10'000, "size must be from 2 to 10,000");
  Slice result{Vector(size), Vector(size)};
  for (Index k = 0; k < size; ++k) {
    result.values[k] = landscape.value((1 - share(k, size)) * from + share(k, size) * to);
  }
  require(result.values.allFinite(), "The objective is not finite between from and to");
  for (Index k = 0; k < size; ++k) {
    result.chord[k] = std::lerp(result.values[0], result.values[size - 1], share(k, size));
  }
  const double excess = (result.values - result.chord).maxCoeff();
  if (excess > 1e-10 * (1 + result.chord.maxCoeff())) result.excess = excess;
  return result;
}

Vector lossCurve(Loss loss, const VectorView& at) {
  const double target = classifies(loss) ? 1 : 0;
  const double unit = loss == Loss::Logistic ? std::numbers::ln2 : 1;
  return at.unaryExpr([&](double score) { return rowLoss(loss, score, target) / unit; });
}

}  // namespace hyperplane
