#include "objective/loss.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hyperplane {
namespace {

struct Definition {
  std::string_view name;
  bool classifies;
  bool kinked = false;
  double (*value)(double f, double y);
  double (*slope)(double f, double y);
};

/// (f − y)²
constexpr Definition squared{
    .name = "squared",
    .classifies = false,
    .value = [](double f, double y) { return (f - y) * (f - y); },
    .slope = [](double f, double y) { return 2 * (f - y); },
};

/// |f − y|
constexpr Definition absolute{
    .name = "absolute",
    .classifies = false,
    .kinked = true,
    .value = [](double f, double y) { return std::abs(f - y); },
    .slope = [](double f, double y) { return f == y ? 0 : std::copysign(1.0, f - y); },
};

/// log(1 + exp(−y f)), arranged so that the exponential cannot overflow
constexpr Definition logistic{
    .name = "logistic",
    .classifies = true,
    .value = [](double f,
                double y) { return std::max(0.0, -y * f) + std::log1p(std::exp(-std::abs(f))); },
    .slope = [](double f, double y) { return -y * sigmoid(-y * f); },
};

/// max(0, 1 − y f)
constexpr Definition hinge{
    .name = "hinge",
    .classifies = true,
    .kinked = true,
    .value = [](double f, double y) { return std::max(0.0, 1 - y * f); },
    .slope = [](double f, double y) { return y * f < 1 ? -y : 0; },
};

/// max(0, −y f). A score of 0 counts as a mistake, or descent would never leave w = 0.
constexpr Definition perceptron{
    .name = "perceptron",
    .classifies = true,
    .value = [](double f, double y) { return std::max(0.0, -y * f); },
    .slope = [](double f, double y) { return y * f <= 0 ? -y : 0; },
};

/// 1 where y f ≤ 0
constexpr Definition zeroOne{
    .name = "zero-one",
    .classifies = true,
    .value = [](double f, double y) { return y * f <= 0 ? 1.0 : 0.0; },
    .slope = [](double, double) { return 0.0; },
};

constexpr std::array definitions{squared, absolute, logistic, hinge, perceptron, zeroOne};

constexpr auto names = [] {
  std::array<std::string_view, definitions.size()> all;
  std::ranges::transform(definitions, all.begin(), &Definition::name);
  return all;
}();

const Definition& definitionOf(Loss loss) {
  return definitions[static_cast<std::size_t>(loss)];
}

}  // namespace

const std::span<const std::string_view> lossNames = names;

std::string_view name(Loss loss) {
  return definitionOf(loss).name;
}

bool isKinked(Loss loss) {
  return definitionOf(loss).kinked;
}

bool classifies(Loss loss) {
  return definitionOf(loss).classifies;
}

double lossScale(Loss loss, Index rows) {
  return classifies(loss) ? 1 : 1 / static_cast<double>(rows);
}

double rowLoss(Loss loss, double score, double target) {
  return definitionOf(loss).value(score, target);
}

double rowSlope(Loss loss, double score, double target) {
  return definitionOf(loss).slope(score, target);
}

double lossValue(Loss loss, const VectorView& scores, const VectorView& targets) {
  return lossScale(loss, scores.size()) *
         scores.binaryExpr(targets, definitionOf(loss).value).sum();
}

Vector lossGradient(Loss loss, const VectorView& scores, const VectorView& targets) {
  return lossScale(loss, scores.size()) * scores.binaryExpr(targets, definitionOf(loss).slope);
}

double sigmoid(double score) {
  const double tail = std::exp(-std::abs(score));
  return (score >= 0 ? 1 : tail) / (1 + tail);
}

}  // namespace hyperplane
