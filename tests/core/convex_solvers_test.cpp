#include <gtest/gtest.h>

#include <tuple>

#include "convex_cases.hpp"
#include "linalg/growing_cholesky.hpp"
#include "models/convex_frame.hpp"
#include "solvers/convex/interior_point.hpp"
#include "solvers/convex/newton.hpp"
#include "solvers/convex/newton_system.hpp"
#include "solvers/convex/screening.hpp"

// The parts of the convex solvers, each against its equations or against another solver.
namespace hyperplane::cases {
namespace {

using convex::Solution;
using convex::Task;

Task taskOf(const Data& data, const Problem& problem, double lambda) {
  return ConvexFrame(data.rows, data.targets, problem, {.lambda = lambda}).task();
}

Vector uniforms(Random& random, Index size, double low, double high) {
  Vector values(size);
  for (double& value : values) value = random.uniform(low, high);
  return values;
}

TEST(Certificate, NeverUnderstatesTheGapOfAnyGuess) {
  Random random(1);
  for (const Loss loss : losses) {
    for (const Penalty& penalty : penalties()) {
      const Task task =
          taskOf(make(Shape::Gaussian, loss, 30, 3, 1), {.loss = loss, .penalty = penalty}, 0.3);
      const Solution best = interiorPoint(task);
      for (const double error : {1e-6, 1e-3, 1.0}) {
        const Solution guess =
            certify(task, best.point + uniforms(random, best.point.size(), -error, error),
                    best.duals + uniforms(random, best.duals.size(), -error, error));
        EXPECT_GE(guess.gap, guess.objective - best.objective - 1e-12);
        if (error == 1) EXPECT_FALSE(guess.solved());
      }
    }
  }
}

TEST(Certificate, RefusesAPointThatIsNotFinite) {
  const Task task = taskOf(make(Shape::Gaussian, Loss::Hinge, 10, 1, 1), {.loss = Loss::Hinge}, 0);
  EXPECT_FALSE(certify(task, Vector::Constant(2, std::nan("")), Vector::Zero(10)).solved());
}

TEST(NewtonSystem, SatisfiesItsEquationsTallOrWide) {
  Random random(2);
  for (const Index columns : {5, 80}) {
    const RowMatrix rows = make(Shape::Gaussian, Loss::Squared, 12, columns, 2).rows;
    const Vector rowWeights = uniforms(random, 12, 0.1, 10);
    Vector columnWeights = uniforms(random, columns, 0.1, 10);
    columnWeights[1] = 0;
    convex::NewtonSystem system(rows);
    for (int round = 0; round < 2; ++round, columnWeights *= 3) {
      const Vector force = uniforms(random, columns, -1, 1);
      const Vector offsets = uniforms(random, 12, -1, 1);
      system.factor(rowWeights, columnWeights);
      const auto [point, duals] = system.solve(force, offsets);
      EXPECT_LT((rowWeights.cwiseProduct(times(rows, point) + offsets) - duals).norm(), 1e-10);
      EXPECT_LT((transposeTimes(rows, duals) + columnWeights.cwiseProduct(point) - force).norm(),
                1e-10);
    }
  }
}

TEST(GrowingCholesky, SolvesAfterAColumnIsRemoved) {
  const Matrix whole{{4, 1, 2}, {1, 3, 1}, {2, 1, 5}};
  GrowingCholesky factor;
  for (Index k = 0; k < 3; ++k) ASSERT_TRUE(factor.append(whole.col(k).head(k), whole(k, k)));
  EXPECT_FALSE(factor.append(whole.col(0), 3));
  factor.remove(0);
  EXPECT_LT((factor.solve(Vector{{5, 11}}) - Vector{{1, 2}}).norm(), 1e-14);
}

TEST(Newton, AgreesWithTheInteriorPointMethodUnaided) {
  for (const Loss loss : {Loss::Squared, Loss::Logistic}) {
    for (const auto kind : {Penalty::Kind::L2, Penalty::Kind::L1, Penalty::Kind::Elastic}) {
      for (const Index columns : {8, 150}) {
        const Task task = taskOf(make(Shape::Gaussian, loss, 25, columns, 3),
                                 {.loss = loss, .penalty = {kind}}, 0.1);
        const Solution solution = convex::Newton(task).solve();
        EXPECT_TRUE(solution.solved());
        EXPECT_LT((solution.point - interiorPoint(task).point).norm(), 1e-5);
      }
    }
  }
}

TEST(Newton, TakesEveryShortcutToTheSameMinimum) {
  using enum Penalty::Kind;
  // A start on some rows; a diagonal Hessian; a sampled one, in single and in double precision.
  const std::vector<std::tuple<Shape, Index, Index>> shapes{{Shape::Gaussian, 2400, 3},
                                                            {Shape::Gaussian, 500, 110},
                                                            {Shape::Gaussian, 900, 18},
                                                            {Shape::Dummies, 900, 18}};
  for (const auto& [shape, rows, columns] : shapes) {
    const Data data = make(shape, Loss::Logistic, rows, columns, 5);
    for (const Penalty penalty : {Penalty{None}, Penalty{L2}, Penalty{.kind = Norm, .p = 1.5},
                                  Penalty{.kind = Norm, .p = infinity}}) {
      const Task task = taskOf(data, {.loss = Loss::Logistic, .penalty = penalty}, 0.01);
      if (!convex::Newton::serves(task)) continue;
      const Solution solution = convex::Newton(task).solve();
      EXPECT_TRUE(solution.solved()) << rows << " by " << columns << " " << name(penalty.kind);
      EXPECT_NEAR(solution.objective, interiorPoint(task).objective, 1e-8 * solution.objective);
    }
  }
}

TEST(Screening, GivesTheMinimumOfTheWholeTask) {
  for (const Loss loss : {Loss::Absolute, Loss::Hinge}) {
    for (const Shape shape : {Shape::Gaussian, Shape::IntegerGrid, Shape::Dummies}) {
      for (const auto kind : {Penalty::Kind::None, Penalty::Kind::L2, Penalty::Kind::L1}) {
        const Task task =
            taskOf(make(shape, loss, 1700, 3, 4), {.loss = loss, .penalty = {kind}}, 0.01);
        const double least = interiorPoint(task).objective;
        EXPECT_NEAR(screenedInteriorPoint(task).objective, least, 1e-10 * least);
      }
    }
  }
}

}  // namespace
}  // namespace hyperplane::cases
