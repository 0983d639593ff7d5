#pragma once

#include "types.hpp"

namespace hyperplane {

/// ‖w‖ₚ for 1 ≤ p ≤ ∞, without overflow or underflow.
double pNorm(const VectorView& w, double p);

/// The q of the dual norm: 1/p + 1/q = 1.
double dualExponent(double p);

/// A (sub)gradient g of ‖w‖ₚ: gᵀw = ‖w‖ₚ and ‖g‖_q ≤ 1. It is 0 at w = 0.
Vector pNormGradient(const VectorView& w, double p);

/// The w that minimises ½‖w − v‖₂² + step · ‖w‖ₚ.
Vector pNormProximal(const VectorView& v, double p, double step);

}  // namespace hyperplane
