#pragma once

#include "objective/loss.hpp"

// Duality sees a convex loss through its slopes u = ∂ℓ/∂f: the range that they fill, and the score
// at which each is reached. These are the domain and the derivative of the conjugate ℓ*.
namespace hyperplane {

/// Whether the functions here know the loss. The convex solvers can fit no other.
inline bool hasConjugate(Loss loss) {
  return isKinked(loss) || loss == Loss::Squared || loss == Loss::Logistic;
}

/// The least and the greatest slope of each row's loss.
struct SlopeRange {
  Vector low;
  Vector high;
};

/// The squared loss has no such bounds. It gets ones that hold for any fit as good as f = 0.
SlopeRange slopeRange(Loss loss, const VectorView& targets);

/// A smooth loss, squared or logistic, to second order: Σ ℓ, and each row's ℓ′ and ℓ″.
struct Expansion {
  double value = 0;
  Vector slopes;
  Vector curvatures;
};

Expansion expand(Loss loss, const VectorView& scores, const VectorView& targets);

/// The same, into vectors that exist. Returns Σ ℓ.
double expandInto(Loss loss, const VectorView& scores, const VectorView& targets,
                  Eigen::Ref<Vector> slopes, Eigen::Ref<Vector> curvatures);

/// An upper bound on Σ ℓ(f) + ℓ*(u) − u f, which is 0 only if each dual u is the slope at f.
/// The duals must lie in the slope range, and `at` be the expansion at these scores.
double smoothGap(Loss loss, const VectorView& scores, const VectorView& targets,
                 const Expansion& at, const VectorView& duals);

}  // namespace hyperplane
