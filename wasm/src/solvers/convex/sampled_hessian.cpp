#include "solvers/convex/sampled_hessian.hpp"

#include <algorithm>
#include <utility>

#include "linalg/products.hpp"
#include "linalg/rough_gram.hpp"

namespace hyperplane::convex {

SampledHessian::SampledHessian(const Task& task, Indices rows, Vector weights)
    : task_(&task),
      rows_(std::move(rows)),
      weights_(std::move(weights)),
      product_(roughGram(task.rows, weights_, rows_)) {}

// A row is taken each time the running total of curvature passes another equal share.
std::optional<SampledHessian> SampledHessian::draw(const Task& task, const Vector& curvatures,
                                                   double size) {
  const double share = curvatures.sum() / size;
  if (!(share > 1e-280)) return std::nullopt;
  Indices taken(curvatures.size());
  Index count = 0;
  double total = 0.5;
  for (Index i = 0; i < curvatures.size(); ++i) {
    const auto before = static_cast<Index>(total);
    total += std::min(curvatures[i] * (1 / share), 1.0);
    taken[count] = i;
    count += static_cast<Index>(total) > before ? 1 : 0;
  }
  if (count < 2 * task.rows.cols() || 10 * count > 8 * curvatures.size()) return std::nullopt;
  taken.resize(count);
  Vector weights = gather(curvatures, taken).cwiseMax(share);
  return SampledHessian(task, std::move(taken), std::move(weights));
}

bool SampledHessian::factor() {
  if (product_.size() > 0) factor_ = GramFactor(product_, task_->ridge());
  if (rough_ && !(product_.size() > 0 && factor_.suitsSinglePrecision())) {
    rough_ = false;
    product_ = gram(gatherRows(task_->rows, rows_), weights_);
    factor_ = GramFactor(product_, task_->ridge());
  }
  return factor_.wellConditioned();
}

void SampledHessian::answer(const Vector& force, Vector& duals) const {
  const Vector move = solve(force);
  Vector change = weights_.cwiseProduct(times(task_->rows, rows_, move));
  if (rough_ && task_->penalty.square == 0) {
    // No penalty takes up what single precision leaves of the force, so that is answered too.
    Vector rest = force;
    addTransposeTimes(task_->rows, rows_, change, -1, rest);
    change += weights_.cwiseProduct(times(task_->rows, rows_, solve(rest)));
  } else if (task_->hasBias()) {
    change += (force[task_->weights] - change.sum()) / weights_.sum() * weights_;
  }
  for (Index k = 0; k < change.size(); ++k) duals[rows_[k]] += change[k];
}

}  // namespace hyperplane::convex
