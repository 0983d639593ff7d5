#include "objective/conjugate.hpp"

#include <algorithm>
#include <cmath>

namespace hyperplane {
namespace {

/// Σ log(1 + tᵢ) for 0 ≤ tᵢ ≤ 1, with one logarithm a block. Products are kept less 1, so that
/// tiny terms keep their digits.
double sumOfLog1p(const Vector& terms) {
  constexpr Index block = 512;
  double sum = 0;
  for (Index start = 0; start < terms.size(); start += block) {
    const Index end = std::min(start + block, terms.size());
    double product = 0;
    for (Index i = start; i < end; ++i) product = product * (1 + terms[i]) + terms[i];
    sum += std::log1p(product);
  }
  return sum;
}

Expansion expandLogistic(const VectorView& scores, const VectorView& targets) {
  const Index m = scores.size();
  Vector tails(m);
  for (Index i = 0; i < m; ++i) tails[i] = std::exp(-std::abs(scores[i]));
  Expansion at{sumOfLog1p(tails), Vector(m), Vector(m)};
  at.value -= scores.cwiseProduct(targets).cwiseMin(0).sum();
  for (Index i = 0; i < m; ++i) {
    const double likelier = 1 / (1 + tails[i]);
    const double rarer = tails[i] * likelier;
    at.slopes[i] = -targets[i] * (scores[i] * targets[i] > 0 ? rarer : likelier);
    at.curvatures[i] = rarer * likelier;
  }
  return at;
}

/// ℓ(f) + ℓ*(u) − u f for one logistic row, where ℓ*(u) = a log a + (1 − a) log(1 − a), a = |u|.
double logisticGap(double score, double target, double dual) {
  const double share = std::abs(dual);
  const double own = share > 0 ? share * std::log(share) : 0;
  const double rest = share < 1 ? (1 - share) * std::log1p(-share) : 0;
  return rowLoss(Loss::Logistic, score, target) + own + rest - dual * score;
}

}  // namespace

SlopeRange slopeRange(Loss loss, const VectorView& targets) {
  if (classifies(loss)) return {-targets.cwiseMax(0), -targets.cwiseMin(0)};
  const double reach = loss == Loss::Absolute ? 1 : 4 * targets.norm() + 1;
  return {Vector::Constant(targets.size(), -reach), Vector::Constant(targets.size(), reach)};
}

Expansion expand(Loss loss, const VectorView& scores, const VectorView& targets) {
  if (loss == Loss::Logistic) return expandLogistic(scores, targets);
  Expansion at{0, 2 * (scores - targets), Vector::Constant(scores.size(), 2)};
  at.value = at.slopes.squaredNorm() / 4;
  return at;
}

double smoothGap(Loss loss, const VectorView& scores, const VectorView& targets,
                 const Expansion& at, const VectorView& duals) {
  if (loss == Loss::Squared) return (duals - at.slopes).squaredNorm() / 4;
  // Each row's term is a Kullback–Leibler divergence. Where the two are close, χ² bounds it well.
  double gap = 0;
  for (Index i = 0; i < duals.size(); ++i) {
    const double miss = duals[i] - at.slopes[i];
    if (miss == 0) continue;
    const bool close = std::abs(miss) < at.curvatures[i];
    gap += close ? miss * miss / at.curvatures[i] : logisticGap(scores[i], targets[i], duals[i]);
  }
  return gap;
}

}  // namespace hyperplane
