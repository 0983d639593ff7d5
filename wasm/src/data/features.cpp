#include "data/features.hpp"

#include <cmath>

#include "data/limits.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

constexpr std::size_t maxTerms = 10'000;

}  // namespace

std::vector<Term> polynomialTerms(Index columns, Index degree) {
  require(degree >= 1 && degree <= 100, "degree must be from 1 to 100");
  // Each term, from the empty one on, is extended by its last column and every later one.
  std::vector<Term> terms(1);
  for (std::size_t k = 0; k < terms.size() && std::ssize(terms[k]) < degree; ++k) {
    for (Index column = k == 0 ? 0 : terms[k].back(); column < columns; ++column) {
      require(terms.size() <= maxTerms, "This degree gives more than 10,000 terms");
      terms.push_back(terms[k]);
      terms.back().push_back(column);
    }
  }
  terms.erase(terms.begin());
  return terms;
}

RowMatrix expand(const RowsView& x, const std::vector<Term>& terms) {
  requireWithinLimits(static_cast<double>(x.rows()), static_cast<double>(terms.size()), "The map");
  for (const Term& term : terms) {
    require(!term.empty(), "terms holds an empty term");
    for (const Index column : term) {
      require(column >= 0 && column < x.cols(), "terms names a column that X does not have");
    }
  }
  RowMatrix mapped(x.rows(), std::ssize(terms));
  for (Index i = 0; i < x.rows(); ++i) {
    for (Index k = 0; k < mapped.cols(); ++k) {
      double product = 1;
      for (const Index column : terms[k]) product *= x(i, column);
      if (!std::isfinite(product)) refuse("Term {} overflows in row {}", {k, i});
      mapped(i, k) = product;
    }
  }
  return mapped;
}

}  // namespace hyperplane
