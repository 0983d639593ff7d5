#pragma once

#include <span>
#include <string_view>

#include "types.hpp"

namespace hyperplane {

/// A loss compares a score f with a target y: a number, or ±1 for the losses of classifiers.
/// Each is the place of a definition in loss.cpp.
enum class Loss { Squared, Absolute, Logistic, Hinge, Perceptron, ZeroOne };

/// In the order of the enumeration.
extern const std::span<const std::string_view> lossNames;

std::string_view name(Loss loss);

bool classifies(Loss loss);

/// Whether the loss is two straight lines that meet at f = y, as the absolute and hinge losses are.
bool isKinked(Loss loss);

/// What the sum over rows is multiplied by: 1/m for regression, 1 for classifiers.
double lossScale(Loss loss, Index rows);

/// ℓ(f, y) for one row.
double rowLoss(Loss loss, double score, double target);

/// ∂ℓ/∂f for one row; a subgradient at a kink.
double rowSlope(Loss loss, double score, double target);

/// The loss term of the objective: lossScale · Σ ℓ(fᵢ, yᵢ).
double lossValue(Loss loss, const VectorView& scores, const VectorView& targets);

/// The (sub)gradient g of lossValue in the scores. In the model it is Xᵀg for w and Σg for b.
Vector lossGradient(Loss loss, const VectorView& scores, const VectorView& targets);

/// 1 / (1 + exp(−f)), the probability of class +1, for any score.
double sigmoid(double score);

}  // namespace hyperplane
