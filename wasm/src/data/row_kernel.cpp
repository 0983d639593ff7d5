#include "data/row_kernel.hpp"

#include "linalg/products.hpp"

namespace hyperplane {

RowKernel::RowKernel(const RowsView& rows, bool centred) : products(outerGram(rows)) {
  if (centred) constant = products.trace() / static_cast<double>(products.size());
  products.array() += constant;
  norm = products.norm();
}

std::optional<Cholesky> RowKernel::factor(double worstCondition) const {
  if (!(norm > 1e-100 && norm < 1e100)) return std::nullopt;
  Cholesky cholesky(products);
  if (!cholesky.succeeded() || !(norm * cholesky.inverseNorm() <= worstCondition))
    return std::nullopt;
  return cholesky;
}

}  // namespace hyperplane
