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

std::vector<Sides> centringShifts(const Kinks& kinks, double mu, const Kinks& predictor,
                                  double trust) {
  std::vector<Sides> shifts(kinks.size());
  for (std::size_t k = 0; k < kinks.size(); ++k) {
    const Kink& guess = predictor[k];
    shifts[k] = {(mu - trust * guess.above * guess.headroom) / kinks[k].headroom - kinks[k].above,
                 (mu - trust * guess.below * guess.legroom) / kinks[k].legroom - kinks[k].below};
  }
  return shifts;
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

Sides snap(Kink& kink, double& slope, const Kink& change, double kept) {
  const bool notAbove = change.above / kink.above < change.headroom / kink.headroom;
  const bool notBelow = change.below / kink.below < change.legroom / kink.legroom;
  // A slope that is going to one end of its range moves there. If to both, the range closes on 0.
  const double rise = (notAbove ? 0 : kink.headroom) - (notBelow ? 0 : kink.legroom);
  slope = notAbove || notBelow ? slope + rise : 0;
  kink = {notAbove ? kept * kink.above : kink.above, notBelow ? kept * kink.below : kink.below,
          notAbove ? kink.headroom - rise : kept * kink.headroom,
          notBelow ? kink.legroom + rise : kept * kink.legroom};
  return {notAbove ? -kink.above : 0, notBelow ? -kink.below : 0};
}

}  // namespace hyperplane::convex
