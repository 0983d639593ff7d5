#include "solvers/squared/active_set.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/cholesky.hpp"
#include "linalg/givens.hpp"
#include "linalg/simd.hpp"

namespace hyperplane {

ActiveSet::ActiveSet(const SquaredSystem& system, Index capacity, const Vector& rest)
    : system_(system),
      bounds_(system.sizes.cwiseInverse()),
      states_(system.sizes.size(), State::Free),
      signs_(system.sizes.size()),
      triangle_(capacity, capacity),
      basis_(capacity, rest.size()),
      rest_(rest),
      slope_(Vector::Zero(rest.size())),
      gains_(capacity),
      pulls_(capacity) {}

bool ActiveSet::refuse(Index feature, State reason) {
  states_[feature] = reason;
  refused_.push_back(feature);
  return false;
}

void ActiveSet::release(State reason) {
  std::erase_if(refused_, [&](Index feature) {
    if (states_[feature] == reason) states_[feature] = State::Free;
    return states_[feature] == State::Free;
  });
}

bool ActiveSet::add(const Entry& entry) {
  const Index k = size();
  const Extension column = k < capacity() ? extend(entry.feature) : Extension{};
  if (column.diagonal == 0) return refuse(entry.feature, State::Dependent);
  const double pulled = simd::dot(column.above.data(), pulls_.data(), k);
  const double pull = (entry.sign * bounds_[entry.feature] - pulled) / column.diagonal;
  if (!(std::min(entry.sign * column.gain, entry.sign * pull * entry.level) > system_.rounding)) {
    return refuse(entry.feature, State::Useless);
  }
  triangle_.col(k).head(k) = column.above;
  triangle_(k, k) = column.diagonal;
  gains_[k] = column.gain;
  pulls_[k] = pull;
  simd::addScaled(rest_.data(), -column.gain, basis_.row(k).data(), rest_.size());
  simd::addScaled(slope_.data(), pull, basis_.row(k).data(), slope_.size());
  features_.push_back(entry.feature);
  states_[entry.feature] = State::Active;
  signs_[entry.feature] = entry.sign;
  release(State::Useless);
  changed_ = entry.feature;
  return true;
}

void ActiveSet::remove(Index place) {
  const Index last = size() - 1;
  removeColumn(triangle_, size(), place, [&](Index i, double c, double s) {
    simd::rotate(basis_.row(i).data(), basis_.row(i + 1).data(), basis_.cols(), c, s);
    simd::rotate(&gains_[i], &gains_[i + 1], 1, c, s);
    simd::rotate(&pulls_[i], &pulls_[i + 1], 1, c, s);
  });
  simd::addScaled(rest_.data(), gains_[last], basis_.row(last).data(), rest_.size());
  simd::addScaled(slope_.data(), -pulls_[last], basis_.row(last).data(), slope_.size());
  changed_ = features_[place];
  states_[changed_] = State::Free;
  features_.erase(features_.begin() + place);
  release(State::Useless);
  release(State::Dependent);
}

Vector ActiveSet::weightsAt(double level) const {
  Vector weights = gains_.head(size()) - level * pulls_.head(size());
  solveUpper(triangle_, weights);
  return weights;
}

Vector ActiveSet::direction(double level) const {
  Vector change = level * pulls_.head(size());
  solveUpper(triangle_, change);
  return change;
}

}  // namespace hyperplane
