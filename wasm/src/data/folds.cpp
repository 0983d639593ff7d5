#include "data/folds.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "data/random.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

void requireTwoRows(Index rows) {
  if (rows < 2) refuse("Holding rows out takes at least 2 rows, but X has {}", {rows});
}

/// Every fold's model must see every class.
void requireSpreadClasses(const Targets& targets, const Folds& folds) {
  if (targets.classes.empty()) return;
  std::vector<int> firstFold(targets.classCount(), -1);
  std::vector<int> rowsOf(targets.classCount());
  std::vector<int> elsewhere(targets.classCount());
  for (Index i = 0; i < targets.values.size(); ++i) {
    const int c = targets.classOf(i);
    if (rowsOf[c]++ == 0) firstFold[c] = folds.ofRow[i];
    elsewhere[c] += folds.ofRow[i] != firstFold[c];
  }
  for (int c = 0; c < targets.classCount(); ++c) {
    if (rowsOf[c] == 1) {
      refuse("Class \"{}\" has only 1 row, so it cannot be both trained on and held out",
             {targets.classes[c]});
    }
    if (elsewhere[c] == 0) {
      refuse("folds puts every row of class \"{}\" in one fold, which leaves none to train on",
             {targets.classes[c]});
    }
  }
}

}  // namespace

Folds dealFolds(const Targets& targets, Index count, std::uint64_t seed) {
  const Index rows = targets.values.size();
  requireTwoRows(rows);
  if (count > rows) refuse("folds is {}, but X has only {} rows", {count, rows});

  const bool stratified = !targets.classes.empty();
  const auto stratumOf = [&](Index row) { return stratified ? targets.classOf(row) : 0; };
  std::vector<Index> sizes(std::max(1, targets.classCount()));
  for (Index i = 0; i < rows; ++i) ++sizes[stratumOf(i)];

  // Each class is dealt in one run. Runs follow the order in which the shuffle meets the classes,
  // so their names do not matter.
  Folds folds{std::vector<int>(rows), static_cast<int>(count)};
  std::vector<Index> nextTurn(sizes.size(), -1);
  Index reserved = 0;
  for (const Index row : Random(seed).permutation(rows)) {
    Index& turn = nextTurn[stratumOf(row)];
    if (turn < 0) turn = std::exchange(reserved, reserved + sizes[stratumOf(row)]);
    folds.ofRow[row] = static_cast<int>(turn++ % count);
  }
  requireSpreadClasses(targets, folds);
  return folds;
}

Folds numberedFolds(const Targets& targets, const VectorView& numbers) {
  const Index rows = targets.values.size();
  requireTwoRows(rows);
  if (numbers.size() != rows) {
    refuse("folds has {} fold numbers, but X has {} rows", {numbers.size(), rows});
  }
  std::vector<double> distinct;
  // A binary search with no branch on the number, which would often be guessed wrong.
  const auto placeOf = [&](double number) {
    std::size_t first = 0;
    for (std::size_t length = distinct.size(); length > 1; length -= length / 2) {
      first += distinct[first + length / 2] <= number ? length / 2 : 0;
    }
    return first;
  };
  for (Index i = 0; i < rows; ++i) {
    if (i > 0 && distinct[placeOf(numbers[i])] == numbers[i]) continue;
    if (numbers[i] != std::floor(numbers[i])) refuse("folds[{}] must be a whole number", {i});
    distinct.insert(std::ranges::lower_bound(distinct, numbers[i]), numbers[i]);
    if (std::ssize(distinct) > maxFolds) refuse("folds names more than {} folds", {maxFolds});
  }
  if (distinct.size() < 2) refuse("folds must name at least 2 different folds");

  Folds folds{std::vector<int>(rows), static_cast<int>(distinct.size())};
  for (Index i = 0; i < rows; ++i) folds.ofRow[i] = static_cast<int>(placeOf(numbers[i]));
  requireSpreadClasses(targets, folds);
  return folds;
}

Split split(const Folds& folds, int fold) {
  Split rows;
  for (int i = 0; i < std::ssize(folds.ofRow); ++i) {
    (folds.ofRow[i] == fold ? rows.held : rows.training).push_back(i);
  }
  return rows;
}

}  // namespace hyperplane
