#include "objective/conjugate.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "linalg/simd.hpp"

namespace hyperplane {
namespace {

using simd::Pair;
using PairBits = std::int64_t __attribute__((vector_size(16)));

/// exp(−|x|) = 2ᵏ exp(r), with the [6/6] Padé approximant of exp(r) for |r| ≤ (log 2)/2. It stops
/// falling at exp(−600), short of the slow subnormal numbers.
Pair tailOf(Pair x) {
  constexpr double rounder = 0x1.8p52;
  constexpr Pair least{-600, -600};
  x = std::bit_cast<Pair>(std::bit_cast<PairBits>(x) | INT64_MIN);
  x = x < least ? least : x;
  const Pair shifted = x * std::numbers::log2e + rounder;
  const Pair k = shifted - rounder;
  const Pair r = (x - k * 0x1.62e42feep-1) - k * 0x1.a39ef35793c76p-33;  // log 2, in two parts
  const Pair r2 = r * r;
  const Pair even = (1 + r2 * (5.0 / 44)) + r2 * r2 * (1.0 / 792 + r2 * (1.0 / 665280));
  const Pair odd = r * (0.5 + r2 * (1.0 / 66 + r2 * (1.0 / 15840)));
  const Pair ratio = (even + odd) / (even - odd);
  return std::bit_cast<Pair>(std::bit_cast<PairBits>(ratio) +
                             (std::bit_cast<PairBits>(shifted) << 52));
}

/// Rows i and i + 1, or `filler` for a row past the end.
Pair pairAt(const double* values, Index i, Index size, double filler) {
  return i + 1 < size ? simd::load(values + i) : Pair{values[i], filler};
}

/// The loss is Σ max(0, −y f) + log Π (1 + tail), which takes one logarithm for a block of rows.
/// The product is kept less 1, so that tiny tails keep their digits.
Expansion expandLogistic(const VectorView& scores, const VectorView& targets) {
  constexpr Index block = 1024;
  const Index m = scores.size();
  Expansion at{0, Vector(m + m % 2), Vector(m + m % 2)};
  const double* const f = scores.data();
  const double* const y = targets.data();
  double* const slopes = at.slopes.data();
  double* const curvatures = at.curvatures.data();
  for (Index start = 0; start < m; start += block) {
    const Index end = std::min(start + block, m);
    for (Index i = start; i < end; i += 2)
      simd::store(curvatures + i, tailOf(pairAt(f, i, m, 600)));
    Pair product{};
    Pair shortfall{};
    for (Index i = start; i < end; i += 2) {
      const Pair target = pairAt(y, i, m, 1);
      const Pair margin = target * pairAt(f, i, m, 600);
      const Pair tail = simd::load(curvatures + i);
      const Pair likelier = 1 / (1 + tail);
      const Pair rarer = tail * likelier;
      simd::store(slopes + i, -target * (margin > 0 ? rarer : likelier));
      simd::store(curvatures + i, rarer * likelier);
      product = product * (1 + tail) + tail;
      shortfall -= margin > 0 ? Pair{} : margin;
    }
    at.value += simd::sum(shortfall) + std::log1p(product[0]) + std::log1p(product[1]);
  }
  at.slopes.conservativeResize(m);
  at.curvatures.conservativeResize(m);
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
  const double reach = 4 * targets.norm() + 1;
  const double low = isKinked(loss) ? rowSlope(loss, -1, 0) : -reach;
  const double high = isKinked(loss) ? rowSlope(loss, 1, 0) : reach;
  return {Vector::Constant(targets.size(), low), Vector::Constant(targets.size(), high)};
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
  // Each row's term is a Kullback–Leibler divergence. χ² bounds it, tightly where it is small.
  const Index m = duals.size();
  const double negligible = 1e-13 * at.value / static_cast<double>(m);
  Pair gap{};
  for (Index i = 0; i < m; i += 2) {
    const Pair miss = pairAt(duals.data(), i, m, 0) - pairAt(at.slopes.data(), i, m, 0);
    const Pair curvature = pairAt(at.curvatures.data(), i, m, 1);
    const Pair bound = miss * miss / curvature;
    if (const PairBits tight = bound < curvature + negligible; tight[0] & tight[1]) {
      gap += bound;
    } else {
      for (Index k = i; k < std::min(i + 2, m); ++k)
        gap[0] += logisticGap(scores[k], targets[k], duals[k]);
    }
  }
  return simd::sum(gap);
}

}  // namespace hyperplane
