// Seeded data, and ways to transform data. Typed in web/engine/datasets.ts.
#include <emscripten/bind.h>

#include <cmath>

#include "convert.hpp"
#include "data/features.hpp"
#include "data/limits.hpp"
#include "data/random.hpp"
#include "data/scaling.hpp"
#include "data/shapes.hpp"
#include "data/steer.hpp"
#include "refuse.hpp"

namespace hyperplane::bindings {
namespace {

Record record(const Dataset& data) {
  return Record().set("X", flatMatrix(data.x)).set("y", floats(data.y));
}

Value generateTable(const Fields& in) {
  SyntheticOptions options;
  options.rows = in.count("rows", 1, maxCells, options.rows);
  options.features = in.count("features", 1, maxColumns, options.features);
  options.informative = in.count("informative", 0, maxColumns, options.informative);
  options.correlation = in.number("correlation", options.correlation);
  options.noise = in.number("noise", options.noise);
  options.seed = in.seed();
  const Synthetic made = generate(options);
  return record(made.data).set("weights", list(made.weights));
}

Value sampleShape(const Fields& in) {
  SampleOptions options;
  options.size = in.count("size", 0, maxCells, options.size);
  options.noise = in.number("noise", options.noise);
  options.margin = in.number("margin", options.margin);
  options.classes = in.count("classes", 2, 12, options.classes);
  options.seed = in.seed();
  return record(sample(in.texts("name").front(), options));
}

Value shuffle(const Fields& in) {
  const std::vector<Index> order = Random(in.seed()).permutation(in.count("count", 0, 1'000'000));
  return list(std::vector<int>(order.begin(), order.end()));
}

Value steerData(const Fields& in) {
  return record(
      steer(in.matrix("X"), in.vector("y"), in.number("correlation"), in.vector("weights")));
}

Value standardize(const Fields& in) {
  const RowMatrix x = in.matrix("X");
  require(x.rows() > 0, "X has no rows");
  const Scaling scaling = measureColumns(x, true, true);
  return Record()
      .set("X", flatMatrix(scaledRows(x, scaling, scaling.unit)))
      .set("means", list(scaling.centre))
      .set("scales", list(scaling.unit));
}

/// Callers give each term as the power of every column: x₁²x₂ is [2, 1].
std::vector<Term> termsOf(const RowMatrix& powers, Index columns) {
  require(powers.rows() == 0 || powers.cols() == columns,
          "Each of terms must hold one power for each column of X");
  std::vector<Term> terms(powers.rows());
  for (Index k = 0; k < powers.rows(); ++k) {
    for (Index j = 0; j < columns; ++j) {
      const double power = powers(k, j);
      require(power == std::floor(power) && power >= 0 && power <= 100,
              "The powers in terms must be whole numbers from 0 to 100");
      terms[k].insert(terms[k].end(), static_cast<std::size_t>(power), j);
    }
  }
  return terms;
}

Value mapFeatures(const Fields& in) {
  const RowMatrix x = in.matrix("X");
  require(in.has("degree") != in.has("terms"), "Give either degree or terms");
  const std::vector<Term> terms = in.has("terms")
                                      ? termsOf(in.matrix("terms"), x.cols())
                                      : polynomialTerms(x.cols(), in.count("degree", 1, 100));
  requireWithinLimits(std::ssize(terms), x.cols(), "The list of terms");
  RowMatrix powers = RowMatrix::Zero(std::ssize(terms), x.cols());
  for (Index k = 0; k < powers.rows(); ++k) {
    for (const Index column : terms[k]) ++powers(k, column);
  }
  return Record()
      .set("X", flatMatrix(expand(x, terms)))
      .set("terms", lists(powers.data(), powers.rows(), powers.cols()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(datasets) {
  expose("generate", generateTable);
  expose("sample", sampleShape);
  expose("permutation", shuffle);
  expose("steer", steerData);
  expose("standardize", standardize);
  expose("features", mapFeatures);
}

}  // namespace hyperplane::bindings
