#pragma once

#include <vector>

#include "types.hpp"

namespace hyperplane {

/// A product of columns, listed with repeats: x₁²x₂ is {0, 0, 1}.
using Term = std::vector<Index>;

/// Every term of degree 1 to `degree`, lowest first: x₁, x₂, x₁², x₁x₂, x₂², …
std::vector<Term> polynomialTerms(Index columns, Index degree);

/// One column for each term.
RowMatrix expand(const RowsView& x, const std::vector<Term>& terms);

}  // namespace hyperplane
