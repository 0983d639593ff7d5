#include "data/shapes.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <string>

#include "data/random.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

constexpr double edge = 4.9;
constexpr double fullTurn = 2 * std::numbers::pi;

/// A shape with one feature leaves x2 unused.
struct Point {
  double x1 = 0;
  double x2 = 0;
  double y = 0;
};

/// What a shape may use to place one point. Shapes draw in separate statements or inside braces,
/// where C++ fixes the order of evaluation.
struct Draw {
  const SampleOptions& options;
  Index index;
  Random random;

  double jitter() { return options.noise * random.normal(); }
  /// Normal, with the shape's own spread and the jitter together.
  double spread(double deviation) { return std::hypot(deviation, options.noise) * random.normal(); }
  /// Classes take turns.
  double turn(Index classes) const { return static_cast<double>(index % classes); }
  /// On [−reach, reach], near a golden-ratio sequence, which leaves no wide gap at any size.
  double evenly(double reach) {
    const double place = std::fmod(0.5 + static_cast<double>(index) * std::numbers::phi, 1);
    return reach * (1.9 * (place - 0.5) + random.uniform(-0.05, 0.05));
  }
};

Point rotated(Point point, double angle) {
  const double cos = std::cos(angle);
  const double sin = std::sin(angle);
  return {cos * point.x1 - sin * point.x2, sin * point.x1 + cos * point.x2, point.y};
}

double sign(double label) {
  return 2 * label - 1;
}

Point line(Draw& draw) {
  const double x = draw.evenly(4.5);
  return {x, 0, 0.6 * x + 0.5 + draw.jitter()};
}

Point flat(Draw& draw) {
  return {draw.evenly(4.5), 0, 1.5 + draw.jitter()};
}

/// The even points span the window by themselves, so that the odd ones can be held out.
Point curve(Draw& draw) {
  const double place =
      std::fmod(std::floor(static_cast<double>(draw.index) / 2) * std::numbers::phi, 1);
  const double along = draw.index % 2 == 0 ? 9.6 * place - 4.7 : 4.1 - 8.8 * place;
  const double x = along + draw.random.uniform(-0.1, 0.1);
  return {x, 0, 2.5 * std::sin(0.8 * x) + draw.jitter()};
}

/// The fifth point of every twenty lies far below the line, at its high end.
Point outlier(Draw& draw) {
  if (draw.index % 20 != 4) return line(draw);
  return {draw.random.uniform(3.6, 4.4), 0, draw.random.uniform(-4.6, -4)};
}

Point nearPlane(Point point, Draw& draw) {
  point.y = 0.5 * point.x1 - 0.3 * point.x2 + 0.5 + draw.jitter();
  return point;
}

Point plane(Draw& draw) {
  return nearPlane({draw.evenly(4.5), draw.random.uniform(-4.5, 4.5)}, draw);
}

Point cloud(Draw& draw) {
  return nearPlane({draw.random.normal(), draw.random.normal()}, draw);
}

/// F. J. Anscombe, "Graphs in Statistical Analysis" (1973), as ((x − 11)/2, y − 8).
template <int Set>
Point anscombe(Draw& draw) {
  static constexpr std::array<double, 11> xs{10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5};
  static constexpr std::array<std::array<double, 11>, 4> ys{{
      {8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68},
      {9.14, 8.14, 8.74, 8.77, 9.26, 8.10, 6.13, 3.10, 9.13, 7.26, 4.74},
      {7.46, 6.77, 12.74, 7.11, 7.81, 8.84, 6.08, 5.39, 8.15, 6.42, 5.73},
      {6.58, 5.76, 7.71, 8.84, 8.47, 7.04, 5.25, 12.50, 5.56, 7.91, 6.89},
  }};
  const double fourthX = draw.index == 7 ? 19 : 8;
  return {((Set == 4 ? fourthX : xs[draw.index]) - 11) / 2, 0, ys[Set - 1][draw.index] - 8};
}

/// The first four points lie on the margin, so that it is the widest one there is.
Point separable(Draw& draw) {
  const double label = draw.turn(2);
  const double margin = draw.options.margin;
  if (draw.index < 4) {
    const double along = (draw.index < 2 ? 1 : -1) * draw.random.uniform(0.5, 2.5);
    return rotated({sign(label) * margin, along, label}, 0.6);
  }
  const double across = margin + (3.8 - margin) * std::tanh(std::abs(draw.spread(1)) / 2);
  return rotated({sign(label) * across, draw.random.uniform(-3, 3), label}, 0.6);
}

Point overlapping(Draw& draw) {
  const double label = draw.turn(2);
  return rotated({1.4 * sign(label) + draw.spread(1.1), draw.spread(1.4), label}, 0.6);
}

Point unbalanced(Draw& draw) {
  if (draw.index % 8 == 1) return {2 + draw.spread(0.5), 1.5 + draw.spread(0.5), 1};
  return {-1 + draw.spread(1.3), -0.7 + draw.spread(1.3), 0};
}

/// Two clear clouds, and one point of the second class far out on the side of the first.
Point stray(Draw& draw) {
  if (draw.index == 5) return {-4.4, 1.5 + draw.jitter(), 1};
  const double label = draw.turn(2);
  return rotated({1.8 * sign(label) + draw.spread(0.5), draw.spread(1), label}, 0.6);
}

/// Long parallel clouds whose means lie mostly along them, so that the means' bisector cuts both.
Point stretched(Draw& draw) {
  const double label = draw.turn(2);
  const double along = 1.2 * sign(label) + draw.random.uniform(-3.6, 3.6);
  return rotated({along, 0.8 * sign(label) + draw.jitter() / 2, label}, 0.6);
}

/// Class 1 where the two signs agree.
Point exclusiveOr(Draw& draw) {
  const double label = draw.turn(2);
  const double x1 = draw.index % 4 < 2 ? 2.2 : -2.2;
  return {x1 + draw.spread(0.6), sign(label) * x1 + draw.spread(0.6), label};
}

Point circles(Draw& draw) {
  const double label = draw.turn(2);
  const double radius = label == 1 ? 1.6 * std::sqrt(draw.random.uniform()) : 3.6;
  const Point point{radius + draw.jitter() * 0.7, 0, label};
  return rotated(point, draw.random.uniform(0, fullTurn));
}

/// Long clouds, set round a ring like the blades of a pinwheel, so that votes on its middle tie.
Point blobs(Draw& draw) {
  const auto classes = static_cast<double>(draw.options.classes);
  const double label = draw.turn(draw.options.classes);
  const double scale = std::sqrt(3 / classes);
  Point point = rotated({scale * draw.spread(0.9), scale * draw.jitter(), label}, 0.6);
  point.x2 += 2.9;
  return rotated(point, -fullTurn * label / classes);
}

Point row(Draw& draw) {
  const auto classes = static_cast<double>(draw.options.classes);
  const double label = draw.turn(draw.options.classes);
  const double centre = 9.6 * ((label + 0.5) / classes - 0.5);
  return rotated({centre + draw.spread(0.3) * 3 / classes, draw.spread(1), label}, 0.3);
}

enum class Kind { Curve, Surface, Classes };

struct Shape {
  std::string_view name;
  Kind kind;
  Point (*place)(Draw&);
  /// Set where the shape is a fixed table.
  Index size = 0;
};

constexpr auto shapes = std::to_array<Shape>({
    {"line", Kind::Curve, line},
    {"flat", Kind::Curve, flat},
    {"curve", Kind::Curve, curve},
    {"outlier", Kind::Curve, outlier},
    {"anscombe-1", Kind::Curve, anscombe<1>, 11},
    {"anscombe-2", Kind::Curve, anscombe<2>, 11},
    {"anscombe-3", Kind::Curve, anscombe<3>, 11},
    {"anscombe-4", Kind::Curve, anscombe<4>, 11},
    {"plane", Kind::Surface, plane},
    {"cloud", Kind::Surface, cloud},
    {"separable", Kind::Classes, separable},
    {"overlapping", Kind::Classes, overlapping},
    {"unbalanced", Kind::Classes, unbalanced},
    {"stray", Kind::Classes, stray},
    {"stretched", Kind::Classes, stretched},
    {"xor", Kind::Classes, exclusiveOr},
    {"circles", Kind::Classes, circles},
    {"blobs", Kind::Classes, blobs},
    {"row", Kind::Classes, row},
});

const Shape& findShape(std::string_view name) {
  std::string known;
  for (const Shape& shape : shapes) {
    if (shape.name == name) return shape;
    known.append(known.empty() ? "" : ", ").append(shape.name);
  }
  refuse("The shape must be one of {}", {known});
}

/// Reflects at the window's edges, where clamping would pile points up.
double intoWindow(double value) {
  const double folded = std::abs(std::remainder(value + edge, 4 * edge)) - edge;
  return std::round(100 * folded) / 100 + 0.0;  // Adding 0 turns −0 into 0.
}

}  // namespace

Dataset sample(std::string_view name, const SampleOptions& options) {
  const Shape& shape = findShape(name);
  require(options.size >= 0 && options.size <= 1'000'000, "size must be from 0 to 1 million");
  require(options.noise >= 0 && options.noise <= 10, "noise must be from 0 to 10");
  require(options.margin >= 0.01 && options.margin <= 3, "margin must be from 0.01 to 3");
  require(options.classes >= 2 && options.classes <= 12, "classes must be from 2 to 12");

  const Index size = shape.size > 0 ? shape.size : options.size;
  Dataset data{RowMatrix(size, shape.kind == Kind::Curve ? 1 : 2), Vector(size)};
  for (Index i = 0; i < size; ++i) {
    Draw draw{options, i, Random(options.seed, i)};
    const Point point = shape.place(draw);
    data.x(i, 0) = intoWindow(point.x1);
    if (shape.kind != Kind::Curve) data.x(i, 1) = intoWindow(point.x2);
    data.y[i] = shape.kind == Kind::Classes ? point.y : intoWindow(point.y);
  }
  return data;
}

}  // namespace hyperplane
