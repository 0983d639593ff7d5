#pragma once

#include "linalg/orthogonal_decomposition.hpp"
#include "solvers/squared/system.hpp"

// Ridge regression by one factorisation for each λ ≥ 0. Neither method minds the columns' sizes.
// The gap is gᵀH⁻¹g, for half the gradient g and half the Hessian H: exact for a quadratic.
namespace hyperplane {

SquaredSolutions ridgeByCholesky(const NormalEquations& equations, const Vector& sizes,
                                 double lambda);

/// QR of [T; √λ I], for any condition and rank. At λ = 0 this is the shortest minimiser.
SquaredSolutions ridgeByQr(const Design& design, const Vector& sizes,
                           const OrthogonalDecomposition& decomposition, double lambda);

}  // namespace hyperplane
