#pragma once

#include "models/options.hpp"
#include "models/results.hpp"
#include "refuse.hpp"

namespace hyperplane {

inline Fit fitSquared(const RowsView&, const VectorView&, const Problem&, const Strength&) {
  refuse("The squared loss is not implemented");
}
inline Path squaredPath(const RowsView&, const VectorView&, const Problem&, const Vector&) {
  refuse("The squared loss is not implemented");
}
inline Validation validateSquared(const RowsView&, const VectorView&, const Problem&, const Vector&,
                                  const Folds&) {
  refuse("The squared loss is not implemented");
}

}  // namespace hyperplane
