#include "objective/norm.hpp"

#include <algorithm>
#include <cmath>

#include "linalg/householder.hpp"

namespace hyperplane {
namespace {

constexpr int rootSteps = 100;
constexpr double rootTolerance = 1e-15;

/// The level c with Σ max(0, aⱼ − c) = excess, by Michelot's iteration.
double clippingLevel(const Vector& sizes, double excess) {
  double level = 0;
  while (true) {
    const auto above = sizes.array() > level;
    if (!above.any()) return level;
    const double next =
        (above.select(sizes, 0).sum() - excess) / static_cast<double>(above.count());
    if (!(next > level)) return level;
    level = next;
  }
}

/// The u ≥ 0 with length · u + step · uᵖ⁻¹ = size. The logarithm of the left side is convex in
/// log u, so Newton's method descends on the root from above.
double shrunkDirection(double size, double length, double p, double step) {
  if (size == 0) return 0;
  double logU = std::min(std::log(size / length), std::log(size / step) / (p - 1));
  for (int count = 0; count < rootSteps; ++count) {
    const double linear = length * std::exp(logU);
    const double power = step * std::exp((p - 1) * logU);
    const double move =
        std::log((linear + power) / size) * (linear + power) / (linear + (p - 1) * power);
    if (!(move > rootTolerance)) break;
    logU -= move;
  }
  return std::exp(logU);
}

/// The proximal step on |v| for 1 < p < ∞ is length · u, at the length that makes ‖u‖ₚ = 1.
/// Newton's method finds that length, inside a bracket.
Vector shrunkSizes(const Vector& sizes, double p, double step) {
  double low = 0;
  double high = pNorm(sizes, p);
  double length = high / 2;
  Vector u(sizes.size());
  for (int count = 0; count < rootSteps; ++count) {
    for (Index j = 0; j < u.size(); ++j) u[j] = shrunkDirection(sizes[j], length, p, step);
    const double norm = pNorm(u, p);
    (norm > 1 ? low : high) = length;
    double fall = 0;  // −d log ‖u‖ₚ / d length
    for (const double part : u) {
      if (part > 0)
        fall += std::pow(part / norm, p) / (length + step * (p - 1) * std::pow(part, p - 2));
    }
    const double next = length + (norm - 1) / fall;
    if (std::abs(next - length) <= rootTolerance * length || std::abs(norm - 1) <= rootTolerance)
      break;
    length = next > low && next < high ? next : (low + high) / 2;
  }
  return length * u;
}

}  // namespace

double pNorm(const VectorView& w, double p) {
  if (p == 1 || w.size() == 0) return w.lpNorm<1>();
  if (p == 2) return safeNorm(w);
  const double largest = w.lpNorm<Eigen::Infinity>();
  if (std::isinf(p) || largest == 0 || std::isinf(largest)) return largest;

  double sum = 0;
  for (const double part : w) sum += std::pow(std::abs(part) / largest, p);
  return largest * std::pow(sum, 1 / p);
}

double dualExponent(double p) {
  if (p == 1) return infinity;
  return std::isinf(p) ? 1 : p / (p - 1);
}

Vector pNormGradient(const VectorView& w, double p) {
  Vector gradient = w.cwiseSign();
  if (p == 1 || gradient.isZero(0)) return gradient;
  // sign(wⱼ) |wⱼ|ᵖ⁻¹, scaled to unit dual norm. With p = ∞ the largest weights share it.
  const double largest = w.lpNorm<Eigen::Infinity>();
  for (Index j = 0; j < w.size(); ++j) gradient[j] *= std::pow(std::abs(w[j]) / largest, p - 1);
  return gradient / pNorm(gradient, dualExponent(p));
}

Vector pNormProximal(const VectorView& v, double p, double step) {
  if (step == 0) return v;
  if (pNorm(v, dualExponent(p)) <= step) return Vector::Zero(v.size());
  if (p == 1) return v - v.cwiseMax(-step).cwiseMin(step);
  if (p == 2) return v * (1 - step / pNorm(v, 2));
  const Vector sizes = v.cwiseAbs();
  if (std::isinf(p)) return v.cwiseSign().cwiseProduct(sizes.cwiseMin(clippingLevel(sizes, step)));
  return v.cwiseSign().cwiseProduct(shrunkSizes(sizes, p, step));
}

}  // namespace hyperplane
