#pragma once

#include "models/options.hpp"
#include "models/results.hpp"
#include "refuse.hpp"

namespace hyperplane {

struct LambdaRange {
  double top, ratio;
};
inline Fit fitConvex(const RowsView&, const VectorView&, const Problem&, const Strength&) {
  refuse("This model is not implemented");
}
inline Path convexPath(const RowsView&, const VectorView&, const Problem&, const Vector&) {
  refuse("This model is not implemented");
}
inline LambdaRange convexLambdaRange(const RowsView&, const VectorView&, const Problem&) {
  refuse("This model is not implemented");
}
inline Fit fitMaxMargin(const RowsView&, const VectorView&, bool, bool) {
  refuse("This model is not implemented");
}

}  // namespace hyperplane
