#include "linalg/products.hpp"

namespace hyperplane {

Vector times(RowsView a, VectorView x) {
  return a * x;
}

Vector transposeTimes(RowsView a, VectorView x) {
  return a.transpose() * x;
}

RowMatrix product(RowsView a, RowsView b) {
  return a * b;
}

Matrix gram(RowsView a) {
  return a.transpose() * a;
}

Matrix gram(RowsView a, VectorView weights) {
  return gram(RowMatrix(weights.cwiseSqrt().asDiagonal() * a));
}

Matrix outerGram(RowsView a) {
  return gram(RowMatrix(a.transpose()));
}

}  // namespace hyperplane
