#include "solvers/convex/kinks.hpp"

#include <algorithm>
#include <cmath>

namespace hyperplane::convex {

Kink Kink::centred(double residual, double reach, double mu) {
  const double blur = mu / reach;
  const double lesser =
      (blur + blur * blur / (std::sqrt(blur * blur + residual * residual) + std::abs(residual))) /
      2;
  const double above = lesser + std::max(residual, 0.0);
  const double below = lesser - std::min(residual, 0.0);
  return {above, below, mu / above, mu / below};
}

double productsAfter(const Kinks& kinks, const Kinks& changes, double length) {
  double sum = 0;
  for (std::size_t k = 0; k < kinks.size(); ++k)
    sum += kinks[k].moved(changes[k], length).products();
  return sum;
}

double steepestFall(const Kinks& kinks, const Kinks& changes) {
  static_assert(sizeof(Kink) == 4 * sizeof(double));
  const auto flat = [](const Kinks& all) {
    return Eigen::Map<const Eigen::ArrayXd>(&all[0].above, 4 * std::ssize(all));
  };
  return -(flat(changes) / flat(kinks)).minCoeff();
}

bool snap(Kink& kink, double& slope, const Kink& change) {
  constexpr double kept = 1e-6;
  const bool notAbove = change.above / kink.above < change.headroom / kink.headroom;
  const bool notBelow = change.below / kink.below < change.legroom / kink.legroom;
  if (notAbove) kink.above *= kept;
  if (notBelow) kink.below *= kept;
  if (notAbove && notBelow) return true;
  // A slope that is going to one end of its range moves there.
  const double rise = (1 - kept) * ((notAbove ? 0 : kink.headroom) - (notBelow ? 0 : kink.legroom));
  const bool rangeCloses = !notAbove && !notBelow;
  slope = rangeCloses ? kept * slope : slope + rise;
  kink.headroom = notAbove ? kink.headroom - rise : kept * kink.headroom;
  kink.legroom = notBelow ? kink.legroom + rise : kept * kink.legroom;
  return false;
}

}  // namespace hyperplane::convex
