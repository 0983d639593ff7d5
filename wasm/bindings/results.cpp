#include "results.hpp"

#include "models/metrics.hpp"
#include "models/profile.hpp"

namespace hyperplane::bindings {
namespace {

Record planeRecord(const Hyperplane& plane) {
  return Record().set("weights", list(plane.weights)).set("bias", plane.bias);
}

Record& addName(Record& record, const Learner& learner) {
  if (learner.method) return record.set("method", methodNames[static_cast<int>(*learner.method)]);
  return record.set("loss", name(learner.problem.loss));
}

void addContest(Record& record, Contest contest) {
  record.set("positive", contest.positive);
  if (contest.negative != Contest::rest) record.set("negative", contest.negative);
}

Record multiclassRecord(Value members, Status status, const Learner& learner) {
  Record record;
  record.set("multiclass", multiclassNames[static_cast<int>(learner.multiclass)]);
  return addName(record, learner).set("members", members).set("status", status);
}

void addRun(Record& record, const PerceptronRun& run, bool traced) {
  record.set("updates", static_cast<double>(run.updates)).set("passes", run.passes);
  if (run.cycle) {
    record.set("cycle", Record().set("start", run.cycle->start).set("length", run.cycle->length));
  }
  if (!traced) return;
  const List trace;
  for (const auto& [row, pass, plane] : run.trace) {
    trace.push(planeRecord(plane).set("row", row).set("pass", pass));
  }
  record.set("trace", trace);
}

Value boundValue(const MistakeBound& bound) {
  Record record;
  record.set("radius", bound.radius);
  if (const auto& best = bound.separation) {
    record.set("margin", best->margin).set("limit", best->limit);
    record.set("direction", planeRecord(best->direction));
  }
  return record;
}

Record memberRecord(const Member& member, const Learner& learner) {
  const Fit& fit = member.fit;
  const Size size = sizeOf(fit.plane.weights, fit.scales);
  Record record = planeRecord(fit.plane);
  addName(record, learner).set("status", fit.status).set("objective", member.objective);
  if (fit.gap) record.set("gap", *fit.gap);
  record.set("lambda", fit.lambda).set("error", fit.error).set("scales", list(fit.scales));
  record.set("l1Norm", size.l1Norm).set("l2Norm", size.l2Norm).set("nonZeros", size.nonZeros);
  if (fit.rank) record.set("rank", *fit.rank);
  if (classifies(learner.problem.loss)) record.set("mistakes", member.mistakes);
  if (member.rows) record.set("rows", list(*member.rows));
  if (const auto& support = member.support) {
    record.set("supportVectors", list(support->vectors)).set("slacks", list(support->slacks));
    if (support->margin) record.set("margin", *support->margin);
    if (support->c) record.set("C", *support->c);
  }
  if (member.means) record.set("means", lists(member.means->data(), 2, member.means->cols()));
  if (member.run) addRun(record, *member.run, learner.perceptron.trace > 0);
  if (member.bound) record.set("bound", boundValue(*member.bound));
  return record;
}

Value knotsValue(const std::vector<Knot>& knots) {
  const List array;
  for (const Knot& knot : knots) {
    Record record;
    record.set("lambda", knot.lambda).set("feature", knot.feature);
    array.push(record.set("event", knot.enters ? "enter" : "leave"));
  }
  return array;
}

Record pathRecord(const Path& path, Index rows, const Learner& learner) {
  const Profile profile = profileOf(path, learner.problem, rows);
  Record record;
  record.set("lambdas", list(path.lambdas));
  record.set("weights", lists(path.weights.data(), path.weights.cols(), path.weights.rows()));
  record.set("biases", list(path.biases)).set("errors", list(path.errors));
  if (!learner.method) record.set("objectives", list(profile.objectives));
  if (path.gaps.size() > 0) record.set("gaps", list(path.gaps));
  record.set("l1Norms", list(profile.l1Norms)).set("l2Norms", list(profile.l2Norms));
  record.set("nonZeros", list(profile.nonZeros)).set("scales", list(path.scales));
  return addName(record, learner).set("knots", knotsValue(path.knots)).set("status", path.status);
}

}  // namespace

Value modelValue(const Model& model, const RowsView& rows, const Targets& targets,
                 const Learner& learner) {
  if (model.members.size() == 1) return memberRecord(model.members.front(), learner);
  const List members;
  for (const Member& member : model.members) {
    Record record = memberRecord(member, learner);
    addContest(record, member.contest);
    members.push(record);
  }
  return multiclassRecord(members, model.status, learner)
      .set("objective", model.objective)
      .set("mistakes", evaluate(model.predictor, rows, targets, Loss::ZeroOne).mistakes);
}

Value pathsValue(const Paths& paths, const Targets& targets, const Learner& learner) {
  if (paths.members.size() == 1) {
    return pathRecord(paths.members.front(), targets.values.size(), learner);
  }
  const List members;
  const std::vector<Contest> contests = contestsOf(targets.classCount(), learner.multiclass);
  for (std::size_t k = 0; k < contests.size(); ++k) {
    Record record = pathRecord(paths.members[k], rowsIn(contests[k], targets), learner);
    addContest(record, contests[k]);
    members.push(record);
  }
  return multiclassRecord(members, paths.status, learner).set("lambdas", list(paths.lambdas()));
}

}  // namespace hyperplane::bindings
