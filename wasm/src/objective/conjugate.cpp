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
using simd::PairBits;

constexpr Pair both(double value) {
  return Pair{value, value};
}

/// These are read from memory as `volatile`. V8 would build each anew, in three steps, at every
/// use.
struct Constants {
  /// exp stops falling here, short of the slow subnormal numbers.
  Pair least = both(-600);
  Pair log2e = both(std::numbers::log2e);
  Pair rounder = both(0x1.8p52);
  /// log 2, in two parts.
  Pair high = both(0x1.62e42feep-1);
  Pair low = both(0x1.a39ef35793c76p-33);
  Pair pade[7]{both(1),         both(0.5),         both(5.0 / 44),    both(1.0 / 66),
               both(1.0 / 792), both(1.0 / 15840), both(1.0 / 665280)};
};

/// exp(−|x|) = 2ᵏ exp(r), with the [6/6] Padé approximant of exp(r) for |r| ≤ (log 2)/2.
Pair tailOf(Pair x, const volatile Constants& c) {
  x = std::bit_cast<Pair>(std::bit_cast<PairBits>(x) | INT64_MIN);
  const Pair least = c.least;
  const Pair rounder = c.rounder;
  x = x < least ? least : x;
  const Pair shifted = x * c.log2e + rounder;
  const Pair k = shifted - rounder;
  const Pair r = (x - k * c.high) - k * c.low;
  const Pair r2 = r * r;
  const Pair even = (c.pade[0] + r2 * c.pade[2]) + r2 * r2 * (c.pade[4] + r2 * c.pade[6]);
  const Pair odd = r * (c.pade[1] + r2 * (c.pade[3] + r2 * c.pade[5]));
  const Pair ratio = (even + odd) / (even - odd);
  return std::bit_cast<Pair>(std::bit_cast<PairBits>(ratio) +
                             (std::bit_cast<PairBits>(shifted) << 52));
}

/// Rows i and i + 1, or `filler` for a row past the end.
Pair pairAt(const double* values, Index i, Index size, double filler) {
  return i + 1 < size ? simd::load(values + i) : Pair{values[i], filler};
}

/// For an even number of rows. The loss is Σ max(0, −y f) + log Π (1 + tail), which takes one
/// logarithm for a block of rows. The product is kept less 1, so that tiny tails keep their digits.
[[gnu::noinline]] double expandPairs(const double* f, const double* y, Index m, double* slopes,
                                     double* curvatures) {
  static const volatile Constants constants;
  constexpr Index block = 1024;
  double value = 0;
  for (Index start = 0; start < m; start += block) {
    const Index end = std::min(start + block, m);
    for (Index i = start; i < end; i += 2) {
      simd::store(curvatures + i, tailOf(simd::load(f + i), constants));
    }
    const Pair one = constants.pade[0];
    Pair product{};
    Pair shortfall{};
    for (Index i = start; i < end; i += 2) {
      const Pair target = simd::load(y + i);
      const Pair margin = target * simd::load(f + i);
      const Pair tail = simd::load(curvatures + i);
      const Pair likelier = one / (one + tail);
      const Pair rarer = tail * likelier;
      simd::store(slopes + i, -target * (margin > 0 ? rarer : likelier));
      simd::store(curvatures + i, rarer * likelier);
      product = product * (one + tail) + tail;
      shortfall -= margin > 0 ? Pair{} : margin;
    }
    value += simd::sum(shortfall) + std::log1p(product[0]) + std::log1p(product[1]);
  }
  return value;
}

double expandLogistic(const double* f, const double* y, Index m, double* slopes,
                      double* curvatures) {
  const double value = expandPairs(f, y, m & ~1, slopes, curvatures);
  if (m % 2 == 0) return value;
  // The last row is paired with one that costs nothing.
  double last[4][2]{{f[m - 1], 600}, {y[m - 1], 1}};
  const double rest = expandPairs(last[0], last[1], 2, last[2], last[3]);
  slopes[m - 1] = last[2][0];
  curvatures[m - 1] = last[3][0];
  return value + rest;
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

// NOLINTBEGIN(performance-unnecessary-value-param): writable views are passed by value.
double expandInto(Loss loss, const VectorView& scores, const VectorView& targets,
                  Eigen::Ref<Vector> slopes, Eigen::Ref<Vector> curvatures) {
  if (loss == Loss::Logistic) {
    return expandLogistic(scores.data(), targets.data(), scores.size(), slopes.data(),
                          curvatures.data());
  }
  slopes = 2 * (scores - targets);
  curvatures.setConstant(2);
  return slopes.squaredNorm() / 4;
}
// NOLINTEND(performance-unnecessary-value-param)

Expansion expand(Loss loss, const VectorView& scores, const VectorView& targets) {
  Expansion at{0, Vector(scores.size()), Vector(scores.size())};
  at.value = expandInto(loss, scores, targets, at.slopes, at.curvatures);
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
