#include "models/contests.hpp"

namespace hyperplane {
namespace {

std::optional<std::vector<int>> rowsTakingPart(const Targets& targets, Contest contest) {
  if (targets.classCount() <= 2 || contest.negative == Contest::rest) return std::nullopt;
  std::vector<int> chosen;
  for (int i = 0; i < targets.values.size(); ++i) {
    if (contest.signOf(targets.classOf(i)) != 0) chosen.push_back(i);
  }
  return chosen;
}

}  // namespace

std::vector<Contest> contestsOf(int classCount, Multiclass multiclass) {
  if (classCount <= 2) return {Contest{}};
  std::vector<Contest> contests;
  for (int first = 0; first < classCount; ++first) {
    if (multiclass == Multiclass::OneVsRest) {
      contests.push_back({.positive = first, .negative = Contest::rest});
      continue;
    }
    for (int second = first + 1; second < classCount; ++second) {
      contests.push_back({.positive = second, .negative = first});
    }
  }
  return contests;
}

Index rowsIn(Contest contest, const Targets& targets) {
  const auto chosen = rowsTakingPart(targets, contest);
  return chosen ? std::ssize(*chosen) : targets.values.size();
}

Task::Task(const RowsView& allRows, const Targets& targets, Contest contest)
    : chosen(rowsTakingPart(targets, contest)),
      copied(chosen ? selectRows(allRows, *chosen) : RowMatrix()),
      rows(chosen ? RowsView(copied) : allRows),
      y(chosen ? selectRows(targets, *chosen).values : targets.values) {
  if (targets.classes.empty()) return;
  // A table, since a branch on the label would often be guessed wrong.
  Vector signs(targets.classCount());
  for (int c = 0; c < signs.size(); ++c) signs[c] = contest.signOf(c);
  for (double& label : y) label = signs[static_cast<int>(label)];
}

}  // namespace hyperplane
