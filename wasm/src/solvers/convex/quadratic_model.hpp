#pragma once

#include <memory>

#include "solvers/convex/task.hpp"

namespace hyperplane::convex {

/// A smooth loss to second order, plus the penalty: what Newton's method minimises at each step.
/// Its gradient is always exact; its Hessian, AᵀDA, may be old or come from a sample of the rows.
class QuadraticModel {
 public:
  /// How much of the Hessian is formed: its diagonal, an estimate, or all of it. A model may do
  /// more.
  enum class Grade { Diagonal, Rough, Exact };

  struct Step {
    Vector point;
    /// A dz. A model that would need every row for this leaves it empty.
    Vector scores;
    /// How fast the objective falls along the step, at least.
    double decrease = 0;
  };

  virtual ~QuadraticModel() = default;

  /// The task has a new λ. `pull` is from the solution before.
  virtual void restart(const Vector& pull) = 0;
  virtual void refresh(const Vector& curvatures, Grade grade) = 0;
  /// About how many steps take as long as a rough Hessian does.
  [[nodiscard]] virtual double price() const { return 0; }
  /// The step to the model's minimum, from a point where the loss has these slopes.
  /// `pull` is −Aᵀ slopes, or empty.
  virtual Step step(const Vector& point, const Vector& slopes, const Vector& pull) = 0;
  /// The model's slopes at its minimum, u + D A dz, for the last step and its `slopes`. They
  /// balance the penalty exactly whatever D is, and so make a far better dual point than u.
  [[nodiscard]] virtual Vector duals(const Vector& slopes, const Step& step) const = 0;
  /// Takes in columns that it left out, if this pull shows that they matter. Says whether it did.
  virtual bool widen(const Vector& /*pull*/) { return false; }
  /// The number of columns in the Hessian.
  [[nodiscard]] virtual Index size() const = 0;
};

/// For a penalty without a norm term. The task must outlive the model.
std::unique_ptr<QuadraticModel> denseModel(const Task& task);

/// For a penalty with an L1 term.
std::unique_ptr<QuadraticModel> sparseModel(const Task& task);

/// For a penalty with any other norm.
std::unique_ptr<QuadraticModel> normModel(const Task& task);

}  // namespace hyperplane::convex
