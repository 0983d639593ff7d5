#pragma once

#include "models/member.hpp"

// The classifiers that no convex solver serves. Each fills in the plane, the scales, the status and
// its own extras.
namespace hyperplane {

Member fitPrototype(const Task& task, const Problem& problem);

/// With a trace, it also finds the mistake bound.
Member fitPerceptron(const Task& task, const Problem& problem, const PerceptronLimits& limits);

/// Of the lines that split the rows in the best way, the one with the widest margin.
Member fitZeroOne(const Task& task, const Problem& problem);

}  // namespace hyperplane
