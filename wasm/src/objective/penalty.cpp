#include "objective/penalty.hpp"

#include <algorithm>
#include <array>

#include "objective/norm.hpp"

namespace hyperplane {
namespace {

using Terms = Penalty::Terms;

struct Definition {
  std::string_view name;
  Terms (*terms)(const Penalty& shape);
};

constexpr auto definitions = std::to_array<Definition>({
    {"none", [](const Penalty&) { return Terms{}; }},
    // ‖w‖₂²
    {"l2", [](const Penalty&) { return Terms{.square = 1}; }},
    // ‖w‖₁
    {"l1", [](const Penalty&) { return Terms{.norm = 1}; }},
    // l1Ratio · ‖w‖₁ + (1 − l1Ratio) · ‖w‖₂²
    {"elastic",
     [](const Penalty& shape) {
       return Terms{.norm = shape.l1Ratio, .square = 1 - shape.l1Ratio};
     }},
    // ‖w‖ₚ
    {"norm", [](const Penalty& shape) { return Terms{.norm = 1, .p = shape.p}; }},
});

constexpr auto names = [] {
  std::array<std::string_view, definitions.size()> all;
  std::ranges::transform(definitions, all.begin(), &Definition::name);
  return all;
}();

}  // namespace

const std::span<const std::string_view> penaltyNames = names;

std::string_view name(Penalty::Kind kind) {
  return names[static_cast<std::size_t>(kind)];
}

Terms Penalty::terms(double lambda) const {
  const Terms unit = definitions[static_cast<std::size_t>(kind)].terms(*this);
  // An absent term stays absent, even where λ has overflowed.
  const auto scaled = [&](double share) { return share > 0 ? lambda * share : 0; };
  return {scaled(unit.norm), unit.p, scaled(unit.square)};
}

double Terms::valueAt(double pNorm, double squaredLength) const {
  // An absent term adds nothing, even where its norm has overflowed.
  return (norm > 0 ? norm * pNorm : 0) + (square > 0 ? square * squaredLength : 0);
}

double Terms::value(const VectorView& w) const {
  return valueAt(norm > 0 ? pNorm(w, p) : 0, square > 0 ? w.squaredNorm() : 0);
}

double Penalty::value(const VectorView& w) const {
  return terms().value(w);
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
