#include "solvers/convex/dual_active_set.hpp"

#include <gtest/gtest.h>

#include "convex_cases.hpp"
#include "models/convex_frame.hpp"
#include "solvers/convex/interior_point.hpp"

namespace hyperplane::cases {
namespace {

using convex::Solution;

Problem ridged(Loss loss, bool intercept) {
  return {.loss = loss, .penalty = {Penalty::Kind::L2}, .intercept = intercept};
}

TEST(DualActiveSet, MatchesTheInteriorPointMethodAlongAPath) {
  for (const Loss loss : {Loss::Hinge, Loss::Absolute}) {
    for (const Shape shape : {Shape::Gaussian, Shape::IntegerGrid, Shape::Dependent}) {
      for (const bool intercept : {true, false}) {
        const Data data = make(shape, loss, 40, intercept ? 45 : 130, 3);
        ConvexFrame frame(data.rows, data.targets, ridged(loss, intercept), {.lambda = 1e4});
        convex::DualActiveSet dual(frame.task());
        for (int step = 0; step < 20; ++step) {
          const double lambda = std::ldexp(1e4, -step);
          ASSERT_TRUE(frame.retune(lambda));
          const Solution found = dual.solve();
          const Solution other = interiorPoint(frame.task());
          ASSERT_TRUE(found.solved()) << static_cast<int>(shape) << " at " << lambda;
          EXPECT_NEAR(found.objective, other.objective, 1e-9 * other.objective);
          EXPECT_LT((found.point - other.point).head(frame.task().weights).norm(), 1e-6);
        }
      }
    }
  }
}

TEST(DualActiveSet, FitsAreSolvedWhetherOrNotItGivesUp) {
  std::uint64_t seed = 0;
  for (const Loss loss : {Loss::Hinge, Loss::Absolute}) {
    for (const Shape shape : {Shape::Gaussian, Shape::Dummies, Shape::BadlyScaled}) {
      for (const double lambda : {1e-6, 1.0}) {
        Data data = make(shape, loss, 140, 40, ++seed);
        data.rows.row(1) = data.rows.row(0);
        const Problem problem = ridged(loss, seed % 3 > 0);
        const Fit fit = fitted(data, problem, lambda);
        const ConvexFrame frame(data.rows, data.targets, problem, {.lambda = lambda});
        ASSERT_TRUE(convex::DualActiveSet::serves(frame.task()));
        const double least = frame.inUnits(interiorPoint(frame.task()).objective);
        EXPECT_EQ(fit.status, Status::Solved);
        EXPECT_NEAR(objective(data, problem, lambda, fit.plane), least, 2e-8 * least);
      }
    }
  }
}

}  // namespace
}  // namespace hyperplane::cases
