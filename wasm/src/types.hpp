#pragma once

#include <Eigen/Core>
#include <limits>
#include <stdexcept>

namespace hyperplane {

using Index = Eigen::Index;
using Vector = Eigen::VectorXd;
using Matrix = Eigen::MatrixXd;
using RowMatrix = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

inline constexpr double epsilon = std::numeric_limits<double>::epsilon();
inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// Read-only views, so that a caller's data is not copied on its way in.
using RowsView = Eigen::Ref<const RowMatrix>;
using VectorView = Eigen::Ref<const Vector>;

/// The caller's input cannot be used. The message names the cause and is shown to users.
class InputError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

enum class Status { Solved, Separable, NotSeparable, Stopped };

/// f(x) = wᵀx + b
struct Hyperplane {
  Vector weights;
  double bias = 0;
};

}  // namespace hyperplane
