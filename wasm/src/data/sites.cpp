#include "data/sites.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace hyperplane {

std::vector<Site> sitesOf(const RowsView& rows, const VectorView& signs) {
  std::vector<std::array<double, 3>> sorted(rows.rows());
  for (Index i = 0; i < rows.rows(); ++i) {
    sorted[i] = {rows(i, 0), rows.cols() > 1 ? rows(i, 1) : 0, signs[i]};
  }
  std::ranges::sort(sorted);
  std::vector<Site> sites;
  for (const auto& [x, y, sign] : sorted) {
    if (sites.empty() || sites.back().x != x || sites.back().y != y) sites.push_back({x, y});
    ++(sign > 0 ? sites.back().positives : sites.back().negatives);
  }
  return sites;
}

double normalise(std::vector<Site>& sites, double Site::* coordinate) {
  std::vector<double> values;
  values.reserve(sites.size());
  for (const Site& site : sites) values.push_back(site.*coordinate / 2);
  std::ranges::sort(values);
  const std::size_t quarter = values.size() / 4;
  double spread = values[values.size() - 1 - quarter] - values[quarter];
  if (spread == 0) spread = values.back() - values.front();
  const double largest = std::max(-values.front(), values.back());
  if (spread == 0) spread = largest;
  if (spread == 0) return 1;
  // The other two bounds keep the largest coordinate, and the factor itself, finite.
  const int exponent = std::max({std::ilogb(spread), std::ilogb(largest) - 500, -1000});
  const double factor = std::ldexp(1.0, -exponent);
  for (Site& site : sites) site.*coordinate *= factor;
  return factor;
}

}  // namespace hyperplane
