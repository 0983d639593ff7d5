#include "linalg/simd.hpp"

namespace hyperplane::simd {

double dot(const double* a, const double* b, Index size) {
  Pair sums[4]{};
  const double* const end = a + size;
  for (; end - a >= 8; a += 8, b += 8) {
    sums[0] += load(a) * load(b);
    sums[1] += load(a + 2) * load(b + 2);
    sums[2] += load(a + 4) * load(b + 4);
    sums[3] += load(a + 6) * load(b + 6);
  }
  for (; end - a >= 2; a += 2, b += 2) sums[0] += load(a) * load(b);
  return sum((sums[0] + sums[1]) + (sums[2] + sums[3])) + (a < end ? *a * *b : 0);
}

void addScaled(double* y, double factor, const double* x, Index size) {
  const double* const end = x + size;
  for (; end - x >= 4; x += 4, y += 4) {
    store(y, load(y) + factor * load(x));
    store(y + 2, load(y + 2) + factor * load(x + 2));
  }
  if (size & 2) store(y, load(y) + factor * load(x));
  if (size & 1) y[size & 2] += factor * x[size & 2];
}

void multiply(double* to, const double* a, const double* b, Index size) {
  for (Index j = 0; j + 2 <= size; j += 2) store(to + j, load(a + j) * load(b + j));
  if (size & 1) to[size - 1] = a[size - 1] * b[size - 1];
}

void rotate(double* x, double* y, Index size, double c, double s) {
  for (Index i = 0; i < size; ++i) {
    const double first = x[i];
    const double second = y[i];
    x[i] = c * first + s * second;
    y[i] = c * second - s * first;
  }
}

}  // namespace hyperplane::simd
