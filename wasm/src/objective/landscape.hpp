#pragma once

#include "objective/loss.hpp"
#include "objective/penalty.hpp"
#include "types.hpp"

namespace hyperplane {

/// Loss + λ · penalty on fixed data, as a function of a point in weight space. A point lists the
/// weights, and then the bias if there is one.
class Landscape {
 public:
  Landscape(const RowsView& x, const VectorView& y, bool intercept, Loss loss,
            const Penalty& penalty, double lambda);

  [[nodiscard]] Index dimension() const { return design_.cols(); }
  [[nodiscard]] Index rows() const { return design_.rows(); }

  [[nodiscard]] double value(const Vector& point) const { return loss(point) + penalty(point); }
  [[nodiscard]] double loss(const Vector& point) const;
  /// With its factor λ, as in the two functions after it.
  [[nodiscard]] double penalty(const Vector& point) const;
  [[nodiscard]] Vector penaltyGradient(const Vector& point) const;
  /// The point that minimises ½‖· − point‖₂² + step · penalty.
  [[nodiscard]] Vector proximal(const Vector& point, double step) const;

  [[nodiscard]] Vector lossGradient(const Vector& point) const;
  /// What lossGradient would be if every row were this one. Its mean over rows is lossGradient.
  [[nodiscard]] Vector rowGradient(const Vector& point, Index row) const;

 private:
  /// X, and a column of 1s for the bias.
  Matrix design_;
  Vector targets_;
  Index weights_;
  Loss loss_;
  Penalty penalty_;
  double lambda_;
};

}  // namespace hyperplane
