#include "objective/penalty.hpp"

#include "objective/norm.hpp"

namespace hyperplane {

Penalty::Terms Penalty::terms(double lambda) const {
  switch (kind) {
    case Kind::L2:  // ‖w‖₂²
      return {.square = lambda};
    case Kind::L1:  // ‖w‖₁
      return {.norm = lambda};
    case Kind::Elastic:  // l1Ratio · ‖w‖₁ + (1 − l1Ratio) · ‖w‖₂²
      return {.norm = lambda * l1Ratio, .square = lambda * (1 - l1Ratio)};
    case Kind::Norm:  // ‖w‖ₚ
      return {.norm = lambda, .p = p};
    case Kind::None:
      break;
  }
  return {};
}

double Penalty::value(const VectorView& w) const {
  const Terms parts = terms();
  // An absent term adds nothing, even where its norm would overflow.
  return (parts.norm > 0 ? parts.norm * pNorm(w, parts.p) : 0) +
         (parts.square > 0 ? parts.square * w.squaredNorm() : 0);
}

Vector Penalty::gradient(const VectorView& w) const {
  const Terms parts = terms();
  return parts.norm * pNormGradient(w, parts.p) + 2 * parts.square * w;
}

Vector Penalty::proximal(const VectorView& v, double step) const {
  const Terms parts = terms(step);
  return pNormProximal(v, parts.p, parts.norm) / (1 + 2 * parts.square);
}

}  // namespace hyperplane
