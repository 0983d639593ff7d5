#pragma once

#include "convert.hpp"
#include "models/fit.hpp"

// Models and paths as web/engine/types.ts describes them. TypeScript adds the labels.
namespace hyperplane::bindings {

Value modelValue(const Model& model, const RowsView& rows, const Targets& targets,
                 const Learner& learner);

Value pathsValue(const Paths& paths, const Targets& targets, const Learner& learner);

}  // namespace hyperplane::bindings
