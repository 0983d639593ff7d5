#pragma once

#include "convert.hpp"
#include "data/targets.hpp"
#include "models/contests.hpp"
#include "objective/penalty.hpp"

// Arguments that several calls share.
namespace hyperplane::bindings {

/// "penalty", "l1Ratio" and "p".
Penalty readPenalty(const Fields& in);

/// Numbers under `key`, which are indices into "classes" if there are any.
Targets readTargets(const Fields& in, Key key = "y");

Eigen::Vector2d readPair(const Fields& in, Key key);

/// Two opposite corners.
struct Box {
  Eigen::Vector2d low;
  Eigen::Vector2d high;
};

/// "box", as { x: [low, high], y: [low, high] }.
Box readBox(const Fields& in);

Multiclass readMulticlass(const Fields& in);

}  // namespace hyperplane::bindings
