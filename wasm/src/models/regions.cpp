// The members' lines cut the box into cells in which no vote changes. Within a cell, sums of scores
// decide among the classes with most votes; those are linear too, so every piece is convex.
#include "models/regions.hpp"

#include <algorithm>
#include <cmath>

#include "refuse.hpp"

namespace hyperplane {
namespace {

/// An affine function (a, b, c) ↦ a u + b v + c of the unit square, onto which the box is mapped.
using Affine = Eigen::RowVector3d;
using Affines = Eigen::Matrix<double, Eigen::Dynamic, 3, Eigen::RowMajor>;

/// Distances below this share of the box are rounding errors.
constexpr double hair = 1e-10;

double valueAt(const Affine& f, const Corner& point) {
  return f[0] * point.x() + f[1] * point.y() + f[2];
}

/// As `valueAt`, but exactly 0 within a hair of the line f = 0.
double sideOf(const Affine& f, const Corner& point) {
  const double value = valueAt(f, point);
  return std::abs(value) <= hair * (std::abs(f[0]) + std::abs(f[1])) ? 0 : value;
}

/// The part of a polygon where f > 0, or nothing. A constant f = 0 keeps all of it if `keepsLevel`.
Polygon clip(const Polygon& polygon, const Affine& f, bool keepsLevel) {
  Polygon kept;
  bool inside = false;
  bool outside = false;
  for (std::size_t k = 0; k < polygon.size(); ++k) {
    const Corner& from = polygon[k];
    const Corner& to = polygon[(k + 1) % polygon.size()];
    const double here = sideOf(f, from);
    const double there = sideOf(f, to);
    inside |= here > 0;
    outside |= here < 0;
    if (here >= 0) kept.push_back(from);
    if ((here > 0 && there < 0) || (here < 0 && there > 0)) {
      kept.emplace_back(from + (to - from) * (here / (here - there)));
    }
  }
  return inside || (!outside && keepsLevel) ? kept : Polygon();
}

class Mapper {
 public:
  Mapper(const Predictor& predictor, const Corner& low, const Corner& size)
      : ballot_(predictor),
        members_(std::ssize(predictor.planes), 3),
        sums_(predictor.classCount, 3),
        scores_(members_.rows()) {
    for (Index k = 0; k < members_.rows(); ++k) {
      const auto& [w, bias] = predictor.planes[k];
      members_.row(k) = Affine(w[0] * size.x(), w[1] * size.y(), w.dot(low) + bias);
    }
    if (!members_.allFinite()) refuse("The scores in the box are too large to compute");
    for (Index j = 0; j < 3; ++j) {
      scores_ = members_.col(j);
      ballot_.count(scores_);
      sums_.col(j) = ballot_.sums();
    }
  }

  std::vector<Regions::Cell> cells();
  std::vector<Polygon> borders();

 private:
  const Ballot& voteAt(const Corner& point) {
    for (Index k = 0; k < scores_.size(); ++k) scores_[k] = valueAt(members_.row(k), point);
    ballot_.count(scores_);
    return ballot_;
  }
  [[nodiscard]] std::vector<Polygon> arrangement() const;
  [[nodiscard]] std::vector<Affine> distinctLines() const;

  Ballot ballot_;
  Affines members_;
  /// Each class's sum of scores.
  Affines sums_;
  Vector scores_;
};

std::vector<Polygon> Mapper::arrangement() const {
  std::vector<Polygon> pieces{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  for (Index k = 0; k < members_.rows(); ++k) {
    std::vector<Polygon> cut;
    for (const Polygon& piece : pieces) {
      for (const double side : {1, -1}) {
        Polygon part = clip(piece, side * members_.row(k), side > 0);
        if (!part.empty()) cut.push_back(std::move(part));
      }
    }
    pieces = std::move(cut);
  }
  return pieces;
}

std::vector<Regions::Cell> Mapper::cells() {
  std::vector<Regions::Cell> cells;
  for (const Polygon& piece : arrangement()) {
    Corner centre = Corner::Zero();
    for (const Corner& corner : piece) centre += corner / static_cast<double>(piece.size());
    const Ballot& ballot = voteAt(centre);
    const auto leads = [&](int c) { return ballot.votes()[c] == ballot.votes()[ballot.winner()]; };
    for (int c = 0; c < sums_.rows(); ++c) {
      if (!leads(c)) continue;
      Polygon won = piece;
      for (int rival = 0; rival < sums_.rows(); ++rival) {
        if (rival != c && leads(rival)) won = clip(won, sums_.row(c) - sums_.row(rival), c < rival);
      }
      if (!won.empty()) cells.push_back({std::move(won), c, ballot.ambiguity()});
    }
  }
  return cells;
}

/// Every line on which a vote changes or two sums are equal, once, with a normal of length 1.
std::vector<Affine> Mapper::distinctLines() const {
  std::vector<Affine> lines;
  const auto add = [&](const Affine& f) {
    const Affine line = f / std::hypot(f[0], f[1]);
    const auto same = [&](const Affine& known) {
      return std::min((known - line).norm(), (known + line).norm()) < hair;
    };
    if (line.allFinite() && std::ranges::none_of(lines, same)) lines.push_back(line);
  };
  for (Index k = 0; k < members_.rows(); ++k) add(members_.row(k));
  for (Index c = 0; c < sums_.rows(); ++c) {
    for (Index rival = 0; rival < c; ++rival) add(sums_.row(c) - sums_.row(rival));
  }
  return lines;
}

/// Between two crossings with other lines, a line is a border all the way or not at all.
std::vector<Polygon> Mapper::borders() {
  const std::vector<Affine> lines = distinctLines();
  std::vector<Affine> cutters{{1, 0, 0}, {0, 1, 0}, {1, 0, -1}, {0, 1, -1}};
  cutters.insert(cutters.end(), lines.begin(), lines.end());
  std::vector<Polygon> borders;
  for (const Affine& line : lines) {
    const Corner normal(line[0], line[1]);
    const Corner along(-line[1], line[0]);
    const Corner foot = -line[2] * normal;
    std::vector<double> stops;
    for (const Affine& cutter : cutters) {
      const double slope = cutter[0] * along.x() + cutter[1] * along.y();
      if (std::abs(slope) > hair) stops.push_back(-valueAt(cutter, foot) / slope);
    }
    std::ranges::sort(stops);

    bool open = false;
    for (std::size_t k = 0; k + 1 < stops.size(); ++k) {
      if (stops[k + 1] - stops[k] < 1000 * hair) continue;
      const Corner middle = foot + along * (stops[k] + stops[k + 1]) / 2;
      const auto winnerAt = [&](double side) { return voteAt(middle + side * normal).winner(); };
      const bool border =
          middle.minCoeff() > 0 && middle.maxCoeff() < 1 && winnerAt(hair) != winnerAt(-hair);
      if (border && !open) borders.emplace_back(2, foot + along * stops[k]);
      if (border) borders.back()[1] = foot + along * stops[k + 1];
      open = border;
    }
  }
  return borders;
}

}  // namespace

Regions regionsOf(const Predictor& predictor, const Corner& low, const Corner& high) {
  requireFits(predictor, 2);
  if (predictor.classCount > maxRegionClasses) {
    refuse("The model has {} classes, and the limit for regions is {}",
           {predictor.classCount, maxRegionClasses});
  }
  const Corner size = high - low;
  if (!(size.minCoeff() > 0)) refuse("The box's x and y must each run from low to high");

  Mapper mapper(predictor, low, size);
  Regions regions{mapper.cells(), mapper.borders()};
  const auto toBox = [&](Polygon& polygon) {
    for (Corner& corner : polygon) corner = low + corner.cwiseMax(0).cwiseMin(1).cwiseProduct(size);
  };
  for (Regions::Cell& cell : regions.cells) toBox(cell.polygon);
  for (Polygon& border : regions.borders) toBox(border);
  return regions;
}

}  // namespace hyperplane
