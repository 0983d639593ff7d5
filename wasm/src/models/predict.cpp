#include "models/predict.hpp"

#include <cmath>

#include "data/limits.hpp"
#include "linalg/products.hpp"
#include "objective/loss.hpp"
#include "refuse.hpp"

namespace hyperplane {
namespace {

void scoreMembers(const Predictor& predictor, const VectorView& row, Vector& scores) {
  scores.resize(std::ssize(predictor.planes));
  for (Index k = 0; k < scores.size(); ++k) {
    scores[k] = predictor.planes[k].weights.dot(row) + predictor.planes[k].bias;
  }
}

/// An overflow can give a score the wrong sign, or none.
void requireFiniteScore(double score, Index row) {
  if (!std::isfinite(score)) refuse("The score of row {} is too large to compute", {row});
}

}  // namespace

void requireFits(const Predictor& predictor, Index columns) {
  const std::size_t needed = contestsOf(predictor.classCount, predictor.multiclass).size();
  if (predictor.planes.size() != needed) {
    refuse("The model has {} members, but its {} classes need {}",
           {predictor.planes.size(), predictor.classCount, needed});
  }
  for (const Hyperplane& plane : predictor.planes) {
    if (plane.weights.size() == columns) continue;
    refuse("The model has {} weights, but each row has {} columns",
           {plane.weights.size(), columns});
  }
}

Vector scoresOf(const Hyperplane& plane, const RowsView& rows) {
  Vector scores = times(rows, plane.weights);
  for (Index i = 0; i < scores.size(); ++i) requireFiniteScore(scores[i] += plane.bias, i);
  return scores;
}

Ballot::Ballot(const Predictor& predictor)
    : contests_(contestsOf(predictor.classCount, predictor.multiclass)),
      votes_(predictor.classCount),
      sums_(predictor.classCount) {}

void Ballot::count(const VectorView& scores) {
  votes_.setZero();
  sums_.setZero();
  for (Index k = 0; k < scores.size(); ++k) {
    const auto [positive, negative] = contests_[k];
    double vote = scores[k] >= 0 ? 1 : 0;
    // Between two of many classes a score of 0 is a draw, or their names would decide it.
    if (scores[k] == 0 && negative != Contest::rest && scores.size() > 1) vote = 0.5;
    votes_[positive] += vote;
    sums_[positive] += scores[k];
    if (negative == Contest::rest) continue;
    votes_[negative] += 1 - vote;
    sums_[negative] -= scores[k];
  }
}

int Ballot::winner() const {
  int best = 0;
  for (int c = 1; c < votes_.size(); ++c) {
    if (std::pair(votes_[c], sums_[c]) > std::pair(votes_[best], sums_[best])) best = c;
  }
  return best;
}

Ambiguity Ballot::ambiguity() const {
  const double most = votes_[winner()];
  if (most == 0) return Ambiguity::Nobody;
  if ((votes_.array() == most).count() == 1) return Ambiguity::None;
  return contests_[0].negative == Contest::rest ? Ambiguity::Several : Ambiguity::Tie;
}

RowMatrix emptyScores(Index rows, int classCount) {
  const int columns = classCount > 2 ? classCount : 1;
  requireWithinLimits(static_cast<double>(rows), columns, "The table of scores");
  return RowMatrix::Zero(rows, columns);
}

Decisions decide(const Predictor& predictor, const RowsView& rows) {
  Decisions decisions{emptyScores(rows.rows(), predictor.classCount)};
  if (rows.rows() == 0) return decisions;
  requireFits(predictor, rows.cols());
  if (predictor.classCount <= 2) {
    const Vector scores = scoresOf(predictor.planes[0], rows);
    decisions.scores.col(0) = scores;
    if (predictor.classCount == 0) return decisions;
    for (const double score : scores) decisions.winners.push_back(score >= 0 ? 1 : 0);
    decisions.ambiguities.resize(scores.size(), Ambiguity::None);
    return decisions;
  }

  Ballot ballot(predictor);
  Vector scores;
  for (Index i = 0; i < rows.rows(); ++i) {
    scoreMembers(predictor, rows.row(i), scores);
    requireFiniteScore(scores.sum(), i);
    ballot.count(scores);
    decisions.winners.push_back(ballot.winner());
    decisions.ambiguities.push_back(ballot.ambiguity());
    for (int c = 0; c < predictor.classCount; ++c) {
      const double sum = ballot.sums()[c];
      // A sum squeezed into (−¼, ¼) orders equal votes and cannot outweigh half a vote.
      decisions.scores(i, c) = predictor.multiclass == Multiclass::OneVsRest
                                   ? sum
                                   : ballot.votes()[c] + sum / (4 * (1 + std::abs(sum)));
    }
  }
  return decisions;
}

RowMatrix probabilities(const Predictor& predictor, const RowsView& rows) {
  RowMatrix shares = emptyScores(rows.rows(), predictor.classCount);
  if (rows.rows() > 0) requireFits(predictor, rows.cols());
  const std::vector<Contest> contests = contestsOf(predictor.classCount, predictor.multiclass);
  Vector scores;
  for (Index i = 0; i < rows.rows(); ++i) {
    scoreMembers(predictor, rows.row(i), scores);
    requireFiniteScore(scores.sum(), i);
    if (predictor.classCount <= 2) {
      shares(i, 0) = sigmoid(scores[0]);
      continue;
    }
    // Far below 0, σ(f) is exp(f): a shift keeps the ratios and avoids 0 / 0.
    constexpr double farBelow = -50;
    const double top = scores.maxCoeff();
    for (Index k = 0; k < scores.size(); ++k) {
      const auto [positive, negative] = contests[k];
      if (negative == Contest::rest) {
        shares(i, positive) = top < farBelow ? std::exp(scores[k] - top) : sigmoid(scores[k]);
      } else {
        shares(i, positive) += sigmoid(scores[k]);
        shares(i, negative) += sigmoid(-scores[k]);
      }
    }
    shares.row(i) /= shares.row(i).sum();
  }
  return shares;
}

}  // namespace hyperplane
