#pragma once

#include "data/synthetic.hpp"

namespace hyperplane {

/// Data with two features and the same residuals as (x, y), whose columns are standardised and have
/// exactly this correlation, and whose least-squares fit is exactly these weights with a bias of 0.
/// The points move continuously with both.
Dataset steer(const RowsView& x, const VectorView& y, double correlation, const Vector& weights);

}  // namespace hyperplane
