#pragma once

#include <vector>

#include "models/contests.hpp"

namespace hyperplane {

/// All that predictions need of a model.
struct Predictor {
  /// One for each of `contestsOf(classCount, multiclass)`.
  std::vector<Hyperplane> planes;
  /// 0 for a regression.
  int classCount = 0;
  Multiclass multiclass = Multiclass::OneVsRest;
};

/// Refuses a model with the wrong number of members, or of weights for `columns` features.
void requireFits(const Predictor& predictor, Index columns);

/// f(x) = wᵀx + b for each row.
Vector scoresOf(const Hyperplane& plane, const RowsView& rows);

/// Why the members alone do not settle a point.
enum class Ambiguity { None, Nobody, Several, Tie };

/// Counts the members' votes at one point after another. The class with most votes wins, and the
/// highest sum of scores among equals. In one-vs-rest a vote is a claim, f ≥ 0, and a class's sum
/// is its own member's score, so the highest score wins.
class Ballot {
 public:
  explicit Ballot(const Predictor& predictor);

  /// From one score for each member.
  void count(const VectorView& scores);

  [[nodiscard]] const Vector& votes() const { return votes_; }
  /// Linear in the members' scores.
  [[nodiscard]] const Vector& sums() const { return sums_; }
  [[nodiscard]] int winner() const;
  [[nodiscard]] Ambiguity ambiguity() const;

 private:
  std::vector<Contest> contests_;
  Vector votes_;
  Vector sums_;
};

/// A model's verdict on each row.
struct Decisions {
  /// One column, f(x), or one for each of three classes or more, where the highest wins.
  RowMatrix scores;
  /// Empty for a regression.
  std::vector<int> winners{};
  std::vector<Ambiguity> ambiguities{};
};

/// Zeros in the shape of `Decisions::scores`.
RowMatrix emptyScores(Index rows, int classCount);

Decisions decide(const Predictor& predictor, const RowsView& rows);

/// For logistic members: one column, P(+1), or one for each of three classes or more.
RowMatrix probabilities(const Predictor& predictor, const RowsView& rows);

}  // namespace hyperplane
