#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "data/random.hpp"
#include "models/squared.hpp"

// Seeded problems for the squared loss, and answers to them that share no code with the solvers.
namespace hyperplane::squared {

struct Data {
  RowMatrix x;
  Vector y;
};

using Family = Data (*)(Random&);

/// Neighbouring columns are correlated, and y depends on about half of them.
Data gaussian(Random& random, Index rows, Index columns);
Data tall(Random& random);
Data wide(Random& random);
/// Entries of −1, 0 and 1: full of ties, copies and constant columns.
Data integerGrid(Random& random);
/// Every level of two categories, a copied column and a sum.
Data dummies(Random& random);
/// Columns in units from 1e-20 to 1e150.
Data mixedUnits(Random& random);
/// The first two columns are a start and an end a few seconds later, counted from 1970.
Data timestamps(Random& random);
/// Powers 1 to 15 of points in [−1, 1].
Data polynomial(Random& random);

Problem problemWith(Penalty::Kind kind, bool intercept = true, bool standardize = false);

/// Calls `check` on `count` problems of each family, with and without intercept and `standardize`.
void forEachProblem(const std::vector<Family>& families, int count, Penalty::Kind kind,
                    const std::function<void(const Data&, const Problem&)>& check);

double meanSquaredError(const Data& data, const Hyperplane& plane);
double objective(const Data& data, const Problem& problem, double lambda, const Hyperplane& plane);
/// The largest breach of the optimality conditions, as a share of ‖column‖ · ‖y‖ / m.
double optimalityError(const Data& data, const Problem& problem, double lambda,
                       const Hyperplane& plane);
/// Ridge by Gram–Schmidt on [X; √(mλ) I] in extended precision, for λ > 0 or independent columns.
Hyperplane referenceRidge(const Data& data, const Problem& problem, double lambda);

}  // namespace hyperplane::squared
