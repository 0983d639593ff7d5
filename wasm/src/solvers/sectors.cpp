#include "solvers/sectors.hpp"

#include <algorithm>
#include <bit>

namespace hyperplane {

Sectors::Sectors(const std::vector<Site>& sites)
    : xs_(sites.size() + sites.size() % 2),
      ys_(xs_.size()),
      surpluses_(xs_.size()),
      changes_(sites.size() / 2 + 2) {
  for (std::size_t k = 0; k < sites.size(); ++k) {
    xs_[k] = sites[k].x;
    ys_[k] = sites[k].y;
    surpluses_[k] = sites[k].surplus();
  }
}

Sectors::Bounds Sectors::about(const Site& pivot) {
  using simd::Pair;
  const auto count = static_cast<double>(changes_.size() - 1);
  std::ranges::fill(changes_, std::array{0, 0});
  std::array<int, 2>* const sectors = changes_.data();
  int left = 0;
  // Two sites at a time. The pivot itself lands in some sector, with nothing to change there.
  for (std::size_t k = 0; k < surpluses_.size(); k += 2) {
    const Pair dx = simd::load(&xs_[k]) - pivot.x;
    const Pair dy = simd::load(&ys_[k]) - pivot.y;
    const Pair lead = dy == 0 ? dx : dy;
    const Pair run = lead > 0 ? dx : -dx;
    const Pair turn = simd::max(Pair{}, turnOf(run, simd::abs(dy)));
    // Adding 2⁵² leaves the nearest whole number in the low bits.
    const auto sector = std::bit_cast<simd::PairBits>(turn * (0.5 * count) + 0x1p52);
    const simd::PairBits above = lead > 0;
    const simd::PairBits below = lead < 0;
#pragma GCC unroll 2
    for (int lane = 0; lane < 2; ++lane) {
      const int leaving = static_cast<int>(above[lane]) & surpluses_[k + lane];
      const int change = (static_cast<int>(below[lane]) & surpluses_[k + lane]) - leaving;
      left += leaving;
      sectors[static_cast<int>(sector[lane])][change > 0 ? 1 : 0] += change;
    }
  }
  int lowest = left;
  int highest = left;
  for (const auto& [falls, rises] : changes_) {
    lowest = std::min(lowest, left + falls);
    highest = std::max(highest, left + rises);
    left += falls + rises;
  }
  return {lowest, highest};
}

}  // namespace hyperplane
