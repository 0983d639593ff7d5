#include "solvers/convex/interior_point.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/products.hpp"
#include "objective/norm.hpp"
#include "progress.hpp"
#include "solvers/convex/linearisation.hpp"
#include "solvers/convex/subsets.hpp"

namespace hyperplane::convex {
namespace {

constexpr int stepLimit = 200;
/// Steps without a better certificate after which rounding is taken to have won.
constexpr int patience = 12;

constexpr double curvedJump = 1e-5;
constexpr double stiffestJump = 1e-10;

/// The central path pushes weights out along any direction that costs nothing, with a force in
/// proportion to μ. A tether that weakens as μ does holds them, and is gone in the end.
constexpr double tetherPerMu = 1;

void startRows(const Task& task, double mu, Iterate& at) {
  const Vector scores = times(task.rows, at.point);
  const bool kinked = isKinked(task.loss);
  const Vector slopes = kinked ? Vector() : expand(task.loss, scores, task.targets).slopes;
  for (Index i = 0; i < scores.size(); ++i) {
    const double low = task.range.low[i];
    const double high = task.range.high[i];
    Kink& kink = at.kinks[i];
    if (kinked) {
      kink = Kink::centred(scores[i] - task.targets[i], (high - low) / 2, mu);
      // From the end that is 0, if one is: a slope on its way there must keep all its digits.
      at.slopes[i] = high == 0 ? -kink.headroom : low + kink.legroom;
    } else {
      const double room = std::min(mu, (high - low) / 4);
      const double slope = at.slopes[i] = std::clamp(slopes[i], low + room, high - room);
      const double headroom = std::max(high - slope, room);
      const double legroom = std::max(slope - low, room);
      kink = {mu / headroom, mu / legroom, headroom, legroom};
    }
  }
}

/// Reaches of dual norm λ that roughly suit the start: from its weights where these determine them
/// well, and from its pull near p = ∞, where they do not.
Vector startingReaches(const Task& task, const WarmStart& start, double mu) {
  const double p = task.penalty.p;
  const auto count = static_cast<double>(task.weights);
  const double lambda = task.radius ? 2 * mu * count / *task.radius : task.penalty.norm;
  const double even = lambda * std::pow(count, 1 / p - 1);
  if (start.point.size() == 0 || p == 1 || (p > 3 && start.pull.size() == 0))
    return Vector::Constant(task.weights, even);
  const Vector sizes = start.point.head(task.weights).cwiseAbs().array() + 2 * mu / even;
  if (p <= 3) return lambda * pNormGradient(sizes, p);
  const Vector reaches =
      start.pull.head(task.weights).cwiseAbs().array() + 2 * mu / sizes.maxCoeff();
  return lambda / pNorm(reaches, dualExponent(p)) * reaches;
}

Iterate startingIterate(const Task& task, const WarmStart& start) {
  const Index m = task.rows.rows();
  const Index count = m + (task.hasNorm() ? task.weights : 0);
  const bool warm = start.point.size() > 0;
  const double mu = warm ? start.gap / static_cast<double>(count) : 1;
  Iterate at{warm ? start.point : Vector::Zero(task.rows.cols()), Vector(count), Kinks(count)};
  startRows(task, mu, at);
  if (count == m) return at;
  const Vector reaches = startingReaches(task, start, mu);
  for (Index j = 0; j < task.weights; ++j) {
    const Kink& kink = at.kinks[m + j] = Kink::centred(at.point[j], reaches[j], mu);
    at.slopes[m + j] = (kink.legroom - kink.headroom) / 2;
  }
  return at;
}

/// The length, at most 1, that leaves every variable a `spare` share of itself.
double stepLength(const Iterate& at, const Iterate& change, double spare) {
  return 1 / std::max(steepestFall(at.kinks, change.kinks) / (1 - spare), 1.0);
}

Solution certifyIterate(const Task& task, Iterate at) {
  auto weights = at.point.head(task.weights);
  if (task.radius) weights *= std::min(1.0, *task.radius / pNorm(weights, task.penalty.p));
  return clearOfMargin(task, certify(task, at.point, at.slopes.head(task.rows.rows())));
}

/// One whole Newton step from the guessed end of the path. If the guess is right it lands on the
/// minimum, with exact zeros.
Solution jumpToEnd(const Task& task, Iterate at, const Iterate& predictor, double relativeGap,
                   double tether, NewtonSystem& system) {
  const Index m = task.rows.rows();
  // The smaller the gap, the stiffer the system is already, and the less it can be stiffened.
  const double kept = std::clamp(stiffestJump / relativeGap, 1e-6, 0.1);
  std::vector<Sides> shifts(at.kinks.size());
  Indices zeros;
  for (Index k = 0; k < at.slopes.size(); ++k) {
    shifts[k] = snap(at.kinks[k], at.slopes[k], predictor.kinks[k], kept);
    if (k >= m && shifts[k].above < 0 && shifts[k].below < 0) zeros.push_back(k - m);
  }
  at.add(Linearisation(task, at, system, {tether * kept}).step(std::move(shifts), true), 1);
  if (task.penalty.p == 1 || std::ssize(zeros) == task.weights) {
    for (const Index j : zeros) at.point[j] = 0;
  }
  if (task.isSparse()) task.dropSpecks(at.point);
  return certifyIterate(task, std::move(at));
}

/// The best solution so far. One from a jump is preferred, for its exact zeros.
class Best {
 public:
  void offer(Solution candidate, bool jumped) {
    const double score = candidate.gap * (jumped ? 1 : 1e3);
    const bool better =
        candidate.solved() == solution.solved() ? score < score_ : candidate.solved();
    if (!better && solution.point.size() > 0) return;
    if (score < score_ / 2) idleSteps = 0;
    solution = std::move(candidate);
    score_ = score;
  }
  [[nodiscard]] bool isFinal(double aim) const {
    return score_ <= aim * solution.objective + solution.rounding / 8 && solution.solved();
  }

  Solution solution;
  int idleSteps = 0;

 private:
  double score_ = infinity;
};

/// How boldly to follow the path: the least share of μ to aim for, and of any variable to keep.
struct Pace {
  double leastCentring;
  double leastSpare;
  /// A square task is faster on the side of its rows, and more accurate on that of its columns.
  bool reusesKernel;
};

constexpr Pace bold{0, 0.005, true};
constexpr Pace cautious{0.3, 0.5, false};

Solution followPath(const Task& task, const WarmStart& start, Pace pace, bool tethered) {
  const bool loose = task.isCurved() && !task.isSmall();
  const double aim = loose ? 1e-8 : 1e-11;
  // On a curved norm even a right guess is not exact, so a jump must start from closer by.
  const double jumpWithin = task.isCurved() ? curvedJump : 1e-2;
  Iterate at = startingIterate(task, start);
  NewtonSystem system(task.rows, task.isRidged() && pace.reusesKernel);
  Best best;
  best.offer(certifyIterate(task, at), false);
  bool falling = start.point.size() == 0;
  double objective = best.solution.objective;
  for (int count = 0; count < stepLimit && !best.isFinal(aim) && best.idleSteps < patience;
       ++count) {
    reportProgress(count, count + 10);
    const double products = productsAfter(at.kinks, at.kinks, 0);
    const bool nearEnd = products < 1e-7 * objective;
    const double tether =
        tethered ? tetherPerMu * products / static_cast<double>(at.kinks.size()) : 0;
    Linearisation linear(task, at, system, {tether, true});
    const Iterate predictor = linear.step(centringShifts(at.kinks, 0, at.kinks, 0), false);
    const double reach = stepLength(at, predictor, bold.leastSpare);
    const double left = productsAfter(at.kinks, predictor.kinks, reach) / products;
    const double mu = std::max(left * left * left, pace.leastCentring) * products /
                      static_cast<double>(2 * at.kinks.size());
    const Iterate change = linear.step(
        centringShifts(at.kinks, mu, predictor.kinks, std::min(1.0, 2 * reach)), nearEnd);
    if (!change.point.allFinite() || !change.slopes.allFinite()) break;
    if (nearEnd || (left < 0.1 && products < jumpWithin * objective)) {
      best.offer(jumpToEnd(task, at, predictor, products / objective, tether, system), true);
      if (best.isFinal(aim)) break;
    }
    at.add(change, stepLength(at, change, std::max(std::min(left, 1.0) / 10, pace.leastSpare)));
    // Progress is judged against the objective, so that is followed while it still falls fast.
    if (products < (falling ? 1e-3 : 1e-7) * objective) {
      Solution plain = certifyIterate(task, at);
      falling = plain.objective < objective / 2;
      objective = plain.objective;
      best.offer(std::move(plain), false);
    }
    if (nearEnd) ++best.idleSteps;
  }
  return std::move(best.solution);
}

}  // namespace

WarmStart startNear(const Solution& near) {
  return {near.point, near.pull, std::max(near.gap, 1e-4 * near.objective + 1e-20)};
}

Solution interiorPoint(const Task& task, const WarmStart& start) {
  Solution solution = followPath(task, start, bold, task.tethered);
  if (!solution.solved() && task.mayRunAway()) {
    solution = betterOf(std::move(solution), followPath(task, start, bold, !task.tethered));
  }
  if (solution.solved()) return solution;
  return betterOf(std::move(solution), followPath(task, {}, cautious, task.tethered));
}

}  // namespace hyperplane::convex
