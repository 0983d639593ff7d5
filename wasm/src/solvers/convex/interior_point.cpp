#include "solvers/convex/interior_point.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "linalg/products.hpp"
#include "objective/norm.hpp"
#include "progress.hpp"
#include "solvers/convex/linearisation.hpp"
#include "solvers/convex/ranking.hpp"

namespace hyperplane::convex {
namespace {

constexpr int stepLimit = 200;
/// Steps without a better certificate after which rounding is taken to have won.
constexpr int patience = 12;
constexpr double aim = 1e-11;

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
      at.slopes[i] = kink.headroom < kink.legroom ? high - kink.headroom : low + kink.legroom;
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
  if (start.pull.size() == 0 || p == 1) return Vector::Constant(task.weights, even);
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

/// Goes most of the way to the boundary. The conditions that hold logarithms are linearised well
/// only while their variables stay within a modest factor.
double stepLength(const Task& task, const Iterate& at, const Iterate& change) {
  double fall = steepestFall(at.kinks, change.kinks) / 0.995;
  if (task.hasNorm() && !task.isSparse()) {
    for (Index k = task.rows.rows(); k < std::ssize(at.kinks); ++k) {
      const double sizeFall = -change.kinks[k].size() / at.kinks[k].size();
      const double reachFall = -change.kinks[k].reach() / at.kinks[k].reach();
      fall = std::max({fall, sizeFall / 0.9, reachFall / 0.9});
    }
  }
  return 1 / std::max(fall, 1.0);
}

Solution certifyIterate(const Task& task, Iterate at) {
  auto weights = at.point.head(task.weights);
  if (task.radius) weights *= std::min(1.0, *task.radius / pNorm(weights, task.penalty.p));
  return certify(task, at.point, at.slopes.head(task.rows.rows()));
}

/// One whole Newton step from the guessed end of the path. If the guess is right it lands on the
/// minimum, with exact zeros.
Solution jumpToEnd(const Task& task, Iterate at, const Iterate& predictor, NewtonSystem& system) {
  const Index m = task.rows.rows();
  Indices zeros;
  for (Index k = 0; k < at.slopes.size(); ++k) {
    if (snap(at.kinks[k], at.slopes[k], predictor.kinks[k]) && k >= m) zeros.push_back(k - m);
  }
  at.add(Linearisation(task, at, system).step(0, nullptr, true), 1);
  if (task.penalty.p == 1 || std::ssize(zeros) == task.weights) {
    for (const Index j : zeros) at.point[j] = 0;
  }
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
  [[nodiscard]] bool isFinal() const {
    return score_ <= aim * solution.objective + solution.rounding / 8 && solution.solved();
  }

  Solution solution;
  int idleSteps = 0;

 private:
  double score_ = infinity;
};

}  // namespace

Solution interiorPoint(const Task& task, const WarmStart& start) {
  Iterate at = startingIterate(task, start);
  NewtonSystem system(task.rows);
  Best best;
  best.offer(certifyIterate(task, at), false);
  double objective = best.solution.objective;
  for (int count = 0; count < stepLimit && !best.isFinal() && best.idleSteps < patience; ++count) {
    reportProgress(count, count + 10);
    const double products = productsAfter(at.kinks, at.kinks, 0);
    const bool nearEnd = products < 1e-7 * objective;
    const Linearisation linear(task, at, system);
    const Iterate predictor = linear.step(0, nullptr, false);
    const double reach = stepLength(task, at, predictor);
    const double left = productsAfter(at.kinks, predictor.kinks, reach) / products;
    const double mu = left * left * left * products / static_cast<double>(2 * at.kinks.size());
    const Iterate change = linear.step(mu, &predictor, nearEnd);
    if (!change.point.allFinite() || !change.slopes.allFinite()) break;
    if (nearEnd || (left < 0.1 && products < 1e-2 * objective)) {
      best.offer(jumpToEnd(task, at, predictor, system), true);
      if (best.isFinal()) break;
    }
    at.add(change, stepLength(task, at, change));
    if (products < 1e-3 * objective) {
      Solution plain = certifyIterate(task, at);
      objective = plain.objective;
      best.offer(std::move(plain), false);
    }
    if (nearEnd) ++best.idleSteps;
  }
  return std::move(best.solution);
}

}  // namespace hyperplane::convex
