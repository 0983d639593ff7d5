// Any line that splits the points can slide until it touches one, the pivot. So it is enough to
// turn a line about each point, and to count the mistakes between one crossing and the next.
#include "solvers/zero_one.hpp"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

#include "data/random.hpp"
#include "data/sites.hpp"
#include "progress.hpp"
#include "refuse.hpp"
#include "solvers/sectors.hpp"

namespace hyperplane {
namespace {

constexpr double rounding = 4 * epsilon;

/// f = wx · x + wy · y + bias
struct Line {
  double wx = 0;
  double wy = 0;
  double bias = 0;
};

/// The line through the origin in that direction, positive on its left. `turn` may reach 4.
Line lineAt(double turn) {
  const double side = turn > 2 ? -1 : 1;
  const double dx = 1 - (turn > 2 ? turn - 2 : turn);
  return {-side * (1 - std::abs(dx)), side * dx};
}

class Search {
 public:
  Search(std::vector<Site> sites, bool intercept)
      : sites_(std::move(sites)), sectors_(sites_), intercept_(intercept) {
    for (const Site& site : sites_) {
      positives_ += site.positives;
      negatives_ += site.negatives;
    }
    // Calling every row one class is the line to beat.
    fewest_ = intercept ? std::min(positives_, negatives_) : positives_ + negatives_;
    if (intercept) best_.bias = positives_ >= negatives_ ? 1 : -1;
  }

  Line alongAxis();
  Line inPlane();

 private:
  /// Where the turning line meets a site, and how the surplus on its left changes there.
  struct Crossing {
    double turn;
    int change;
    int site;
  };

  int findCrossings(const Site& pivot);
  void turnAbout(const Site& pivot);
  void offer(Line line, const Site& pivot);
  void offer(const Line& line);

  /// Ties are worth a look, for a wider gap, but each look is a pass over the sites.
  [[nodiscard]] bool worthALook(int mistakes) const {
    return mistakes < fewest_ || (mistakes == fewest_ && tiesLeft_ > 0);
  }
  /// The mistakes if the left, which holds this surplus, is +1; and if it is −1.
  [[nodiscard]] int ifLeftPositive(int left, const Site& pivot) const {
    return positives_ - left + (intercept_ ? -std::max(pivot.surplus(), 0) : pivot.negatives);
  }
  [[nodiscard]] int ifLeftNegative(int left, const Site& pivot) const {
    return negatives_ + left + (intercept_ ? std::min(pivot.surplus(), 0) : pivot.positives);
  }

  static constexpr int tiesPerCount = 200;
  std::vector<Site> sites_;
  Sectors sectors_;
  bool intercept_;
  int positives_ = 0;
  int negatives_ = 0;
  Line best_;
  int fewest_ = 0;
  double widest_ = 0;
  int tiesLeft_ = tiesPerCount;
  std::vector<Crossing> crossings_;
};

/// Keeps the line if, counted as a user would, it makes fewer mistakes or has more room.
void Search::offer(const Line& line) {
  int mistakes = 0;
  double nearest = infinity;
  for (const Site& site : sites_) {
    const double score = line.wx * site.x + line.wy * site.y + line.bias;
    const double doubt =
        rounding * (std::abs(line.wx * site.x) + std::abs(line.wy * site.y) + std::abs(line.bias));
    mistakes += (score > doubt ? 0 : site.positives) + (score < -doubt ? 0 : site.negatives);
    if (intercept_ || site.x != 0 || site.y != 0) nearest = std::min(nearest, std::abs(score));
  }
  const double room = nearest / std::hypot(line.wx, line.wy);
  tiesLeft_ = mistakes < fewest_ ? tiesPerCount : tiesLeft_ - 1;
  if (mistakes < fewest_ || (mistakes == fewest_ && room > widest_)) {
    best_ = line;
    fewest_ = mistakes;
    widest_ = room;
  }
}

/// Offers a line with this normal that passes halfway between the pivot, which goes to the side of
/// its majority, and the nearest site on the other side.
void Search::offer(Line line, const Site& pivot) {
  if (intercept_) {
    const double side = pivot.surplus() >= 0 ? 1 : -1;
    double gap = infinity;
    for (const Site& site : sites_) {
      const double depth = side * (line.wx * (pivot.x - site.x) + line.wy * (pivot.y - site.y));
      if (depth > 0) gap = std::min(gap, depth);
    }
    if (gap == infinity) return;
    line.bias = side * gap / 2 - (line.wx * pivot.x + line.wy * pivot.y);
  }
  offer(line);
}

Line Search::alongAxis() {
  if (!intercept_) {
    for (const double slope : {1, -1}) offer({.wx = slope});
    return best_;
  }
  int left = 0;
  for (std::size_t k = 0; k + 1 < sites_.size(); ++k) {
    left += sites_[k].surplus();
    const double gap = sites_[k + 1].x - sites_[k].x;
    const double middle = sites_[k].x + gap / 2;
    if (gap <= 4 * rounding * std::abs(middle)) continue;
    for (const auto& [mistakes, slope] :
         {std::pair(negatives_ + left, 1.0), std::pair(positives_ - left, -1.0)}) {
      if (mistakes > fewest_ || (mistakes == fewest_ && gap <= widest_)) continue;
      best_ = {.wx = slope, .bias = -slope * middle};
      fewest_ = mistakes;
      widest_ = gap;
    }
  }
  return best_;
}

/// Returns the surplus on the left of the line before it starts to turn.
int Search::findCrossings(const Site& pivot) {
  crossings_.resize(sites_.size());
  std::size_t count = 0;
  int left = 0;
  for (int k = 0; k < std::ssize(sites_); ++k) {
    const double dx = sites_[k].x - pivot.x;
    const double dy = sites_[k].y - pivot.y;
    if (dy == 0 && dx == 0) continue;
    // Written without a branch on the side, which could not be predicted.
    const int above = static_cast<int>((dy == 0 ? dx : dy) > 0);
    const int side = 2 * above - 1;
    left += above * sites_[k].surplus();
    crossings_[count++] = {turnOf(side * dx, std::abs(dy)), -side * sites_[k].surplus(), k};
  }
  crossings_.resize(count);
  return left;
}

void Search::turnAbout(const Site& pivot) {
  // The bounds spare most pivots their sort.
  const auto [lowest, highest] = sectors_.about(pivot);
  if (!worthALook(std::min(ifLeftPositive(highest, pivot), ifLeftNegative(lowest, pivot)))) return;
  int left = findCrossings(pivot);
  std::ranges::sort(crossings_, {}, &Crossing::turn);

  // How far rounding of the coordinates can move a crossing.
  const auto blur = [&](const Crossing& crossing) {
    const Site& site = sites_[crossing.site];
    const double dx = std::abs(site.x - pivot.x);
    const double dy = std::abs(site.y - pivot.y);
    const double shift =
        (std::abs(site.x) + std::abs(pivot.x)) * dy + (std::abs(site.y) + std::abs(pivot.y)) * dx;
    return rounding * shift / (dx + dy) / (dx + dy);
  };
  for (std::size_t k = 0; k < crossings_.size(); ++k) {
    left += crossings_[k].change;
    const bool last = k + 1 == crossings_.size();
    const Crossing& next = crossings_[last ? 0 : k + 1];
    const double gap = next.turn + (last ? 2 : 0) - crossings_[k].turn;
    for (const double side : {1, -1}) {
      if (!worthALook(side > 0 ? ifLeftPositive(left, pivot) : ifLeftNegative(left, pivot)) ||
          gap <= blur(crossings_[k]) + blur(next)) {
        continue;
      }
      const Line line = lineAt(crossings_[k].turn + gap / 2);
      offer({side * line.wx, side * line.wy}, pivot);
    }
  }
}

Line Search::inPlane() {
  if (!intercept_) {
    const auto origin = std::ranges::find_if(sites_, [](Site s) { return s.x == 0 && s.y == 0; });
    turnAbout(origin == sites_.end() ? Site{} : *origin);
    return best_;
  }
  const Index count = std::ssize(sites_);
  if (count > maxZeroOnePoints) {
    refuse(R"(X has {} different rows, and the limit for the loss "zero-one" in 2 columns is {})",
           {count, maxZeroOnePoints});
  }
  // A best line can slide into either of its sides, and the first site that stops it belongs to
  // that side's class. So the sites of one class are pivots enough.
  int lead = 0;
  for (const Site& site : sites_) lead += std::clamp(site.surplus(), -1, 1);
  const int scarcer = lead > 0 ? -1 : 1;
  // In random order a good line turns up early, and rules out most of the later pivots.
  Index done = 0;
  for (const Index k : Random(0).permutation(count)) {
    if (sites_[k].surplus() * scarcer > 0) turnAbout(sites_[k]);
    reportProgress(++done, count);
  }
  return best_;
}

}  // namespace

Hyperplane fewestMistakes(const RowsView& rows, const VectorView& signs, bool intercept) {
  if (rows.cols() > 2) {
    refuse(R"(The loss "zero-one" is solved for 1 or 2 columns (features), but X has {})",
           {rows.cols()});
  }
  std::vector<Site> sites = sitesOf(rows, signs);
  const double xFactor = normalise(sites, &Site::x);
  const double yFactor = normalise(sites, &Site::y);

  // Ties must break the same way whichever class is called +1.
  const auto uneven = std::ranges::find_if(sites, [](Site site) { return site.surplus() != 0; });
  const double sign = uneven != sites.end() && uneven->surplus() < 0 ? -1 : 1;
  if (sign < 0) {
    for (Site& site : sites) std::swap(site.positives, site.negatives);
  }

  Search search(std::move(sites), intercept);
  const Line line = rows.cols() == 1 ? search.alongAxis() : search.inPlane();
  const Eigen::Vector2d weights(sign * line.wx * xFactor, sign * line.wy * yFactor);
  return {weights.head(rows.cols()), sign * line.bias};
}

}  // namespace hyperplane
