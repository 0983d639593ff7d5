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

Multiclass readMulticlass(const Fields& in);

}  // namespace hyperplane::bindings
