// What pictures of weight space are drawn from. Typed in web/engine/drawing.ts.
#include <emscripten/bind.h>

#include "arguments.hpp"
#include "convert.hpp"
#include "drawing/outlines.hpp"
#include "drawing/surface.hpp"
#include "models/fit.hpp"
#include "models/resample.hpp"
#include "objective/norm.hpp"
#include "refuse.hpp"
#include "solvers/descent.hpp"

namespace hyperplane::bindings {
namespace {

double readLambda(const Fields& in, const Penalty& penalty) {
  const double lambda = penalty.kind == Penalty::Kind::None ? in.number("lambda", 0)  //
                                                            : in.number("lambda");
  require(lambda >= 0, "lambda must be at least 0");
  return lambda;
}

Vector readTargetsFor(const Fields& in, const RowMatrix& x) {
  Vector y = in.vector("y");
  require(x.size() > 0, "X is empty");
  require(y.size() == x.rows(), "y must have one value for each row of X");
  return y;
}

Landscape readLandscape(const Fields& in) {
  const auto loss = in.choice<Loss>("loss", lossNames, Loss::Squared);
  const Penalty penalty = readPenalty(in);
  const RowMatrix x = in.matrix("X");
  Vector y = readTargetsFor(in, x);
  if (classifies(loss)) {
    const auto other = y.array() != 1;
    require((!other || y.array() == 0).all() || (!other || y.array() == -1).all(),
            "For this loss, the classes in y must be 0 and 1, or −1 and 1");
    y = other.select(-1, y);
  }
  return {x, y, in.flag("intercept", true), loss, penalty, readLambda(in, penalty)};
}

Value runDescent(const Fields& in) {
  const Landscape landscape = readLandscape(in);
  DescentOptions options;
  options.rule = in.choice<DescentRule>("rule", descentRuleNames, options.rule);
  options.stepSize = in.number("stepSize");
  options.decay = in.number("decay", options.decay);
  options.steps = in.count("steps", 0, 1'000'000, options.steps);
  options.seed = in.seed();
  const Descent run = descend(landscape, in.vector("start"), options);

  Record result;
  result.set("points", lists(run.points.data(), run.points.rows(), run.points.cols()))
      .set("objectives", list(run.objectives))
      .setFlag("diverged", run.diverged);
  if (!in.has("target")) return result;
  const Vector target = in.vector("target");
  require(target.size() == landscape.dimension(), "target must be as long as start");
  Vector distances(run.points.rows());
  for (Index t = 0; t < distances.size(); ++t) {
    distances[t] = pNorm(run.points.row(t).transpose() - target, 2);
  }
  return result.set("distances", list(distances));
}

Value tabulateSurface(const Fields& in) {
  const auto [low, high] = readBox(in);
  const Lattice lattice{low, high, in.count("size", 4, 1000, 64)};
  return flatMatrix(
      surface(readLandscape(in), lattice, in.count("samples", 4, lattice.size, lattice.size)));
}

Value cutSlice(const Fields& in) {
  const Slice cut = slice(readLandscape(in), in.vector("from"), in.vector("to"),
                          in.count("size", 2, 10'000, 101));
  return Record()
      .set("values", list(cut.values))
      .set("chord", list(cut.chord))
      .set("excess", cut.excess);
}

Value traceLoss(const Fields& in) {
  return floats(lossCurve(in.choice<Loss>("loss", lossNames), in.vector("at")));
}

Value outlineBall(const Fields& in) {
  return flatMatrix(ballOutline(in.unbounded("p"), in.number("radius", 1)));
}

Value measureRows(const Fields& in) {
  const RowMatrix points = in.matrix("points");
  const double p = in.unbounded("p");
  require(p >= 0.01, "p must be at least 0.01");
  Vector norms(points.rows());
  for (Index i = 0; i < norms.size(); ++i) norms[i] = pNorm(points.row(i).transpose(), p);
  return floats(norms);
}

Bowl readBowl(const Fields& in) {
  return {in.matrix("X"), in.flag("intercept", true), in.number("lambda", 0)};
}

Value outlineEllipses(const Fields& in) {
  const Bowl bowl = readBowl(in);
  const Eigen::Vector2d centre = readPair(in, "centre");
  const Vector heights = in.vector("heights");
  require(heights.size() <= 1000, "heights must hold at most 1000 numbers");
  const List outlines;
  for (const double height : heights) outlines.push(flatMatrix(bowl.contour(centre, height)));
  return outlines;
}

Value conditionNumber(const Fields& in) {
  return Record().set("ratio", readBowl(in).conditionNumber());
}

Value resample(const Fields& in) {
  const RowMatrix x = in.matrix("X");
  const Strength strength{in.number("lambda", 0)};
  require(strength.lambda >= 0, "lambda must be at least 0");
  Learner learner;
  if (strength.lambda > 0) learner.problem.penalty.kind = Penalty::Kind::L2;
  const Refits refits =
      refitResamples(x, readTargetsFor(in, x), in.count("count", 2, 1000, 100), in.seed(),
                     [&](const RowsView& rows, const VectorView& targets) {
                       return fit(rows, {targets}, learner, strength).members[0].fit.plane.weights;
                     });
  return Record()
      .set("weights", flatMatrix(refits.weights))
      .set("deviations", list(refits.deviations));
}

}  // namespace

EMSCRIPTEN_BINDINGS(drawing) {
  expose("descend", runDescent);
  expose("surface", tabulateSurface);
  expose("slice", cutSlice);
  expose("lossCurve", traceLoss);
  expose("ball", outlineBall);
  expose("norms", measureRows);
  expose("ellipses", outlineEllipses);
  expose("conditionNumber", conditionNumber);
  expose("resample", resample);
}

}  // namespace hyperplane::bindings
