#pragma once

#include <optional>

#include "solvers/convex/gram_factor.hpp"
#include "solvers/convex/subsets.hpp"
#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// An estimate of AᵀDA + E from some of the rows, chosen in proportion to their curvature.
class SampledHessian {
 public:
  /// Takes at most `size` rows. Gives nothing if that leaves out too few to save time.
  static std::optional<SampledHessian> draw(const Task& task, const Vector& curvatures,
                                            double size);

  /// For the task's present penalty. Returns false if the sample is too near singular to serve.
  bool factor();
  [[nodiscard]] Vector solve(const Vector& force) const { return factor_.solve(force); }
  /// Adds D A dz to the duals of the sampled rows, where dz answers the force.
  void answer(const Vector& force, Vector& duals) const;

 private:
  SampledHessian(const Task& task, Indices rows, Vector weights);

  const Task* task_;
  Indices rows_;
  Vector weights_;
  Matrix product_;
  bool rough_ = true;
  GramFactor factor_;
};

}  // namespace hyperplane::convex
