#pragma once

#include "models/options.hpp"
#include "models/results.hpp"

// What follows from a solver's answer. The penalty saw the weights times their scales.
namespace hyperplane {

struct Size {
  double l1Norm = 0;
  double l2Norm = 0;
  Index nonZeros = 0;
};

Size sizeOf(const VectorView& weights, const VectorView& scales);

/// loss + λ · penalty, from the mean loss over `rows` rows.
double objectiveOf(const Problem& problem, double error, Index rows, double lambda,
                   const VectorView& weights, const VectorView& scales, const Size& size);

/// The same for each λ of a path.
struct Profile {
  Vector l1Norms;
  Vector l2Norms;
  Vector nonZeros;
  Vector objectives;
};

Profile profileOf(const Path& path, const Problem& problem, Index rows);

}  // namespace hyperplane
