#pragma once

#include <vector>

#include "types.hpp"

namespace hyperplane::convex {

/// The four positive variables that an interior-point method keeps for a term max(low · r, high ·
/// r) with slope u. At the minimum, above · headroom = below · legroom = 0; on the way there both
/// products are near a common μ. The same fields also hold a change in each.
struct Kink {
  /// r = above − below
  double above = 0;
  double below = 0;
  /// high − u
  double headroom = 0;
  /// u − low
  double legroom = 0;

  /// The kink with residual r and half-range `reach` whose two products are exactly μ.
  static Kink centred(double residual, double reach, double mu);

  [[nodiscard]] double residual() const { return above - below; }
  /// An upper bound on |r|.
  [[nodiscard]] double size() const { return above + below; }
  /// Half of high − low.
  [[nodiscard]] double reach() const { return (headroom + legroom) / 2; }
  [[nodiscard]] double products() const { return above * headroom + below * legroom; }
  [[nodiscard]] Kink moved(const Kink& change, double length) const {
    return {above + length * change.above, below + length * change.below,
            headroom + length * change.headroom, legroom + length * change.legroom};
  }
};

using Kinks = std::vector<Kink>;

/// One number for each of a kink's two products.
struct Sides {
  double above = 0;
  double below = 0;
};

/// The changes in `above` and `below` that alone would bring every product to μ. Mehrotra's
/// `predictor`, trusted so far, supplies the term of second order.
std::vector<Sides> centringShifts(const Kinks& kinks, double mu, const Kinks& predictor,
                                  double trust);

/// Σ products after a step of this length.
double productsAfter(const Kinks& kinks, const Kinks& changes, double length);

/// The largest share of itself that any variable loses in a whole step.
double steepestFall(const Kinks& kinks, const Kinks& changes);

/// Guesses the end of the path. Of each pair, the variable that falls faster is on its way to 0,
/// and is cut to a `kept` share of itself. Returns the shifts that take r the rest of the way: both
/// are negative if r is to be 0.
Sides snap(Kink& kink, double& slope, const Kink& change, double kept);

}  // namespace hyperplane::convex
