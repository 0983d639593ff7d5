#include "solvers/convex/linearisation.hpp"

#include <cmath>
#include <utility>

#include "linalg/products.hpp"

namespace hyperplane::convex {

Linearisation::Linearisation(const Task& task, const Iterate& at, NewtonSystem& system,
                             Tether tether)
    : task_(task),
      at_(at),
      system_(system),
      rows_(task.rows.rows()),
      weights_(std::ssize(at.kinks) - rows_),
      rates_(at.kinks.size()),
      links_(weights_) {
  for (std::size_t k = 0; k < rates_.size(); ++k) {
    rates_[k] = {at.kinks[k].above / at.kinks[k].headroom, at.kinks[k].below / at.kinks[k].legroom};
  }
  errors_.residuals.resize(rows_ + weights_);
  errors_.force =
      -transposeTimes(task.rows, at.slopes.head(rows_)) - task.ridge().cwiseProduct(at.point);
  errors_.force.head(weights_) -= at.slopes.tail(weights_);
  Vector stiffness = lineariseWeights();
  if (tether.stiffness > 0) {
    const Vector springs = tether.stiffness / static_cast<double>(rows_) * task.lengths.cwiseAbs2();
    stiffness += springs;
    if (tether.taut) errors_.force -= springs.cwiseProduct(at.point);
  }
  system.factor(lineariseRows(), std::move(stiffness));
  if (coupling_ == 0) return;
  coupled_ = solve({Vector::Zero(at.point.size()), Vector::Zero(rows_ + weights_),
                    std::vector<Sides>(rates_.size()), Vector::Ones(weights_)},
                   true);
}

Vector Linearisation::lineariseRows() {
  const Vector scores = times(task_.rows, at_.point);
  // Residuals this small are rounding. If dependent rows could answer them without limit, their
  // slopes would be thrown out of range.
  const double noise = 1e-14 * task_.scoreSize(at_.point) / std::sqrt(static_cast<double>(rows_));
  Vector stiffness(rows_);
  for (Index i = 0; i < rows_; ++i) {
    const Kink& kink = at_.kinks[i];
    // ℓ*′(u), the score at which the loss has slope u, and its derivative.
    double score = task_.targets[i];
    double bend = 0;
    if (task_.loss == Loss::Squared) {
      score += at_.slopes[i] / 2;
      bend = 0.5;
    } else if (task_.loss == Loss::Logistic) {
      score = std::log(kink.legroom / kink.headroom);
      bend = 1 / kink.legroom + 1 / kink.headroom;
    }
    errors_.residuals[i] = scores[i] - score - kink.residual();
    stiffness[i] = 1 / (rates_[i].above + rates_[i].below + bend +
                        noise / std::min(kink.headroom, kink.legroom));
  }
  return stiffness;
}

Vector Linearisation::lineariseWeights() {
  Vector stiffness = task_.ridge();
  errors_.misses.resize(weights_);
  if (weights_ == 0) return stiffness;
  for (Index k = rows_; k < rows_ + weights_; ++k)
    holder_ += at_.kinks[k].reach() * at_.kinks[k].size();
  const double lambda = task_.radius ? holder_ / *task_.radius : task_.penalty.norm;
  const double overP = 1 / task_.penalty.p;
  const double overQ = 1 - overP;
  coupling_ = task_.radius ? overP : -overQ;

  for (Index j = 0; j < weights_; ++j) {
    const Kink& kink = at_.kinks[rows_ + j];
    const auto [up, down] = rates_[rows_ + j];
    const double own = overP * kink.size() / kink.reach();
    const double whole = own + overQ * (up + down);
    links_[j] = {.stiffness = whole / (own * (up + down) + 4 * overQ * up * down),
                 .headroom = -(own + 2 * overQ * down) / whole,
                 .legroom = (own + 2 * overQ * up) / whole,
                 .perSize = 1 / whole};
    stiffness[j] += links_[j].stiffness;
    errors_.residuals[rows_ + j] = at_.point[j] - kink.residual();
    errors_.misses[j] =
        overQ * std::log(kink.size() * lambda / holder_) - overP * std::log(kink.reach() / lambda);
  }
  return stiffness;
}

Iterate Linearisation::solve(const Demand& demand, bool careful) const {
  const Index count = rows_ + weights_;
  Vector offsets(count);
  for (Index k = 0; k < count; ++k)
    offsets[k] = demand.residuals[k] - demand.shifts[k].above + demand.shifts[k].below;

  // Each weight's kink is eliminated: dv = stiffness · (dw + offset).
  Vector force = demand.force;
  Vector widening(weights_);
  const double overQ = 1 - 1 / task_.penalty.p;
  for (Index j = 0, k = rows_; j < weights_; ++j, ++k) {
    const double sizeShift = demand.shifts[k].above + demand.shifts[k].below;
    widening[j] = links_[j].perSize * (at_.kinks[k].size() * demand.misses[j] + overQ * sizeShift);
    offsets[k] += (rates_[k].above - rates_[k].below) * widening[j];
    force[j] -= links_[j].stiffness * offsets[k];
  }
  NewtonSystem::Step step = system_.solve(force, offsets.head(rows_));
  if (careful) system_.refine(force, step);

  Iterate change{std::move(step.point), Vector::Zero(count), Kinks(count)};
  change.slopes.head(rows_) = step.duals;
  for (Index k = 0; k < count; ++k) {
    double headroom = -change.slopes[k];
    double legroom = change.slopes[k];
    if (const Index j = k - rows_; j >= 0) {
      change.slopes[k] = links_[j].stiffness * (change.point[j] + offsets[k]);
      headroom = links_[j].headroom * change.slopes[k] + widening[j];
      legroom = links_[j].legroom * change.slopes[k] + widening[j];
    }
    change.kinks[k] = {demand.shifts[k].above - rates_[k].above * headroom,
                       demand.shifts[k].below - rates_[k].below * legroom, headroom, legroom};
  }
  return change;
}

double Linearisation::growth(const Iterate& change) const {
  double sum = 0;
  for (Index k = rows_; k < rows_ + weights_; ++k) {
    sum += at_.kinks[k].size() * change.kinks[k].reach() +
           at_.kinks[k].reach() * change.kinks[k].size();
  }
  return sum / holder_;
}

Iterate Linearisation::step(std::vector<Sides> shifts, bool careful) {
  errors_.shifts = std::move(shifts);
  Iterate change = solve(errors_, careful);
  if (coupling_ != 0) {
    change.add(coupled_, coupling_ * growth(change) / (1 - coupling_ * growth(coupled_)));
  }
  return change;
}

void Iterate::add(const Iterate& change, double length) {
  point += length * change.point;
  slopes += length * change.slopes;
  for (std::size_t k = 0; k < kinks.size(); ++k) kinks[k] = kinks[k].moved(change.kinks[k], length);
}

}  // namespace hyperplane::convex
