#include "models/resample.hpp"

#include <cmath>

#include "data/random.hpp"
#include "refuse.hpp"

namespace hyperplane {

Refits refitResamples(const RowsView& x, const VectorView& y, Index count, std::uint64_t seed,
                      const FitWeights& fit) {
  require(count >= 2 && count <= 1000, "count must be from 2 to 1000");
  Refits refits{RowMatrix(count, x.cols()), Vector(x.cols())};
  RowMatrix rows(x.rows(), x.cols());
  Vector targets(x.rows());
  for (Index k = 0; k < count; ++k) {
    Random random(seed, k);
    for (Index i = 0; i < x.rows(); ++i) {
      const Index drawn = random.below(x.rows());
      rows.row(i) = x.row(drawn);
      targets[i] = y[drawn];
    }
    refits.weights.row(k) = fit(rows, targets);
  }
  for (Index j = 0; j < x.cols(); ++j) {
    const Vector offsets = refits.weights.col(j).array() - refits.weights.col(j).mean();
    refits.deviations[j] = offsets.norm() / std::sqrt(static_cast<double>(count - 1));
  }
  return refits;
}

}  // namespace hyperplane
