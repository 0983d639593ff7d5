#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "data/targets.hpp"
#include "models/contests.hpp"
#include "models/options.hpp"
#include "solvers/perceptron.hpp"

namespace hyperplane {

/// The classifiers that are not defined as loss + λ · penalty.
enum class Method { Prototype, Perceptron, MaxMargin };
inline constexpr std::array<std::string_view, 3> methodNames{"prototype", "perceptron",
                                                             "max-margin"};

/// Everything that decides what is fitted, except the penalty's strength.
struct Learner {
  /// With a method, the loss is ZeroOne: what the result is measured by.
  Problem problem{};
  std::optional<Method> method{};
  Multiclass multiclass = Multiclass::OneVsRest;
  PerceptronLimits perceptron{};

  /// Whether models/squared.hpp solves it. Its first pass also checks that X is finite.
  [[nodiscard]] bool isClosedForm() const;
  [[nodiscard]] bool isPenalised() const { return problem.penalty.kind != Penalty::Kind::None; }
};

inline constexpr Index maxLambdas = 10'000;

// Each of these refuses what cannot be fitted, and names the cause.
void requireValid(const Penalty& penalty);
void requireValid(const RowsView& rows, const Targets& targets, const Learner& learner);
void requireValid(const Strength& strength, const Learner& learner);
void requireFalling(const VectorView& lambdas);

/// The status that a user most needs to hear of.
Status worse(Status a, Status b);

}  // namespace hyperplane
