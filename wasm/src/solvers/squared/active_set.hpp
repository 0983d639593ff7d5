#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "solvers/squared/system.hpp"

namespace hyperplane {

/// The features in a LASSO model, with their signs s and the factorisation A_active = Q R.
///
/// The LASSO at level μ minimises ‖Av − b‖² + 2μ‖u‖₁, and so keeps every correlation aⱼᵀ(b − Av)
/// within ±μ / sizeⱼ, the active ones on that bound. With q = Qᵀb and z = R⁻ᵀ(s / sizes),
///
///     v = R⁻¹(q − μz)    and    b − Av = (b − Qq) + μ Qz = rest + μ · slope.
///
/// A subclass decides how vectors such as Q's columns, `rest` and `slope` are held.
class ActiveSet {
 public:
  /// The next feature to reach its bound as the level falls.
  struct Entry {
    Index feature = -1;
    double sign = 0;
    double level = 0;
  };
  struct Certificate {
    double loss = 0;
    double gap = 0;
  };

  ActiveSet(const ActiveSet&) = delete;
  ActiveSet& operator=(const ActiveSet&) = delete;
  virtual ~ActiveSet() = default;

  [[nodiscard]] Index size() const { return static_cast<Index>(features_.size()); }
  [[nodiscard]] Index capacity() const { return triangle_.rows(); }
  [[nodiscard]] Index feature(Index place) const { return features_[place]; }
  [[nodiscard]] double sign(Index place) const { return signs_[features_[place]]; }

  /// Appends the feature, unless it depends on the active ones or can explain only rounding noise.
  /// One that is refused is not offered again until that could have changed.
  bool add(const Entry& entry);
  void remove(Index place);
  /// How v would change if the level fell from here to 0.
  [[nodiscard]] Vector direction(double level) const;
  /// v at this level, solved afresh.
  [[nodiscard]] Vector weightsAt(double level) const;

  /// The first entry from `level` down to just above `floor`; its feature is −1 if there is none.
  virtual Entry nextEntry(double level, double floor) = 0;
  /// Judges the active weights v, at a level that the last `nextEntry` passed over.
  [[nodiscard]] virtual Certificate certify(const Vector& weights, double level) const = 0;

 protected:
  enum class State : char { Free, Active, Dependent, Useless };
  /// A feature's new column of R, and its entry of q.
  struct Extension {
    Vector above;
    /// 0 for a dependent feature.
    double diagonal = 0;
    double gain = 0;
  };

  ActiveSet(const SquaredSystem& system, Index capacity, const Vector& rest);

  /// Also writes the new column of Q into row `size()` of `basis_`.
  virtual Extension extend(Index feature) = 0;
  /// Makes `best` this feature's entry if that comes first. Its correlation is rest + μ · slope.
  void consider(Index feature, double rest, double slope, double level, Entry& best) const;

  const SquaredSystem& system_;
  /// 1 / sizes
  Vector bounds_;
  std::vector<Index> features_;
  std::vector<State> states_;
  Vector signs_;
  RowMatrix triangle_;
  /// Row i is column i of Q.
  RowMatrix basis_;
  Vector rest_;
  Vector slope_;
  /// q and z.
  Vector gains_;
  Vector pulls_;
  /// The feature that has just entered or left, until `nextEntry` has taken note and put −1.
  Index changed_ = -1;

 private:
  bool refuse(Index feature, State reason);
  void release(State reason);

  std::vector<Index> refused_;
};

inline void ActiveSet::consider(Index feature, double rest, double slope, double level,
                                Entry& best) const {
  // A correlation that nears its bound more slowly than this, relative to the bound, runs along it
  // as a copy's does. Its level of entry would be noise divided by noise.
  constexpr double leastApproach = 1e-15;
  // The correlation heads for `rest` as the bounds close in on 0, so it meets the one on that side.
  const double sign = std::copysign(1.0, rest);
  const double bound = bounds_[feature];
  const double approach = std::max(bound - sign * slope, leastApproach * bound);
  const double meets = std::min(std::abs(rest) / approach, level);
  // Ties go to the least index, which keeps a run of steps of length 0 from cycling.
  if (meets > best.level || (meets == best.level && feature < best.feature)) {
    best = {feature, sign, meets};
  }
}

}  // namespace hyperplane
