#include "values.hpp"

#include <array>
#include <cstdint>
#include <cstring>

namespace hyperplane::bindings {
namespace {

using emscripten::val;

constexpr std::array<std::string_view, 4> statusNames{"solved", "separable", "not-separable",
                                                      "stopped"};

/// In the order of `Step` in web/engine/values.ts, which says what each does.
enum class Step {
  Object,
  Array,
  Numbers,
  Runs,
  WholeNumbers,
  Floats,
  Integers,
  SetNumber,
  SetFlag,
  SetWord,
  SetValue,
  Push,
  Deliver
};

/// Each step takes five numbers: its kind, the value that it makes or changes, and three more.
class Tape {
 public:
  void restart() {
    used_ = 0;
    copied_ = 0;
    made_ = 0;
  }

  void write(Step step, Value value, double first = 0, double second = 0, double third = 0) {
    if (used_ == steps_.size()) play();
    steps_[used_++] = {static_cast<double>(step), static_cast<double>(value.place), first, second,
                       third};
  }

  Value make(Step step) {
    write(step, {made_});
    return {made_++};
  }

  /// The numbers may be gone by the next batch, so they are copied or, if many, read at once.
  template <class Number>
  Value make(Step step, const Number* numbers, Index count, Index length) {
    if (used_ == steps_.size()) play();
    const auto size = static_cast<std::size_t>(count) * length;
    const bool fits = size <= copies_.size() - copied_;
    const void* source = numbers;
    if (fits && size > 0) {
      source = std::memcpy(copies_.data() + copied_, numbers, size * sizeof(Number));
      copied_ += size;
    }
    write(step, {made_}, addressOf(source) / sizeof(Number), count, length);
    if (!fits) play();
    return {made_++};
  }

  val play() {
    static const val player = val::module_property("host")["play"];
    val result = player(addressOf(steps_.data()) / sizeof(double), static_cast<double>(used_));
    used_ = 0;
    copied_ = 0;
    if (result.isUndefined()) throw HostFailure();
    return result;
  }

  static double addressOf(const void* place) {
    return static_cast<double>(reinterpret_cast<std::uintptr_t>(place));
  }

 private:
  std::array<std::array<double, 5>, 256> steps_{};
  std::array<double, 1024> copies_{};
  std::size_t used_ = 0;
  std::size_t copied_ = 0;
  int made_ = 0;
};

Tape tape;

}  // namespace

Record::Record() : Value(tape.make(Step::Object)) {}

Record& Record::set(Key key, double value) {
  tape.write(Step::SetNumber, *this, Tape::addressOf(key.text), value);
  return *this;
}

Record& Record::set(Key key, std::string_view word) {
  tape.write(Step::SetWord, *this, Tape::addressOf(key.text), Tape::addressOf(&word.front()));
  return *this;
}

Record& Record::set(Key key, Status status) {
  return set(key, statusNames[static_cast<std::size_t>(status)]);
}

Record& Record::set(Key key, Value value) {
  tape.write(Step::SetValue, *this, Tape::addressOf(key.text), value.place);
  return *this;
}

Record& Record::setFlag(Key key, bool flag) {
  tape.write(Step::SetFlag, *this, Tape::addressOf(key.text), flag ? 1 : 0);
  return *this;
}

List::List() : Value(tape.make(Step::Array)) {}

void List::push(Value item) const {
  tape.write(Step::Push, *this, item.place);
}

Value list(const VectorView& values) {
  return tape.make(Step::Numbers, values.data(), 1, values.size());
}

Value list(std::span<const int> values) {
  return tape.make(Step::WholeNumbers, values.data(), 1, std::ssize(values));
}

Value lists(const double* values, Index count, Index length) {
  return tape.make(Step::Runs, values, count, length);
}

Value floats(const VectorView& values) {
  return tape.make(Step::Floats, values.data(), 1, values.size());
}

Value integers(std::span<const int> values) {
  return tape.make(Step::Integers, values.data(), 1, std::ssize(values));
}

Value flatMatrix(const RowMatrix& values) {
  const Value data = tape.make(Step::Floats, values.data(), 1, values.size());
  return Record().set("rows", values.rows()).set("cols", values.cols()).set("data", data);
}

void startValues() {
  tape.restart();
}

val deliver(Value result) {
  tape.write(Step::Deliver, result);
  return tape.play();
}

}  // namespace hyperplane::bindings
