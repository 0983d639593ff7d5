#include "convert.hpp"

#include <emscripten/bind.h>

#include <algorithm>
#include <cmath>
#include <functional>

#include "data/finite.hpp"
#include "data/limits.hpp"
#include "progress.hpp"
#include "refuse.hpp"

namespace hyperplane::bindings {
namespace {

/// A key's JavaScript string, made once. The table is open-addressed by the literal's address, and
/// has room for several times the keys that there are.
const val& interned(Key key) {
  struct Slot {
    const char* text = nullptr;
    val string;
  };
  static std::array<Slot, 509> table;
  for (auto place = reinterpret_cast<std::uintptr_t>(key.text);; ++place) {
    Slot& slot = table[place % table.size()];
    if (!slot.text) slot = {key.text, val(key.text)};
    if (slot.text == key.text) return slot.string;
  }
}

/// Calls a function of web/engine/host.ts. They never throw, and return nothing on failure.
val host(Key function, const val& first, const val& second = {}, const val& third = {}) {
  static const val functions = val::module_property("host");
  val result = functions[interned(function)](first, second, third);
  if (result.isUndefined()) throw HostFailure();
  return result;
}

template <class Number>
val viewOf(const Number* values, std::size_t count) {
  return val(emscripten::typed_memory_view(count, values));
}

val failure(const char* message) {
  return host("fail", val::u8string(message));
}

Value listenedTo(Value (*function)(const Fields&), const Fields& arguments) {
  const ProgressListener listener([&](double share) { arguments.notify("onProgress", share); });
  const Value result = function(arguments);
  reportProgress(1, 1);
  return result;
}

val run(Value (*function)(const Fields&), const Fields& arguments) {
  try {
    startValues();
    return deliver(arguments.has("onProgress") ? listenedTo(function, arguments)
                                               : function(arguments));
  } catch (const HostFailure&) {
    return {};
  } catch (const std::bad_alloc&) {
    return failure("The problem is too large: there is not enough memory for it");
  } catch (const std::exception& error) {
    return failure(error.what());
  }
}

}  // namespace

val Fields::get(Key key) const {
  return object_[interned(key)];
}

void Fields::reject(Key key, const std::string& expected) const {
  const auto given = host("describe", get(key)).as<std::string>();
  refuse("{} must be {}, but it is {}", {key.text, expected, given});
}

bool Fields::has(Key key) const {
  return !get(key).isUndefined();
}

bool Fields::isNumber(Key key) const {
  return get(key).isNumber();
}

double Fields::unbounded(Key key, std::optional<double> fallback) const {
  const val given = get(key);
  if (fallback && given.isUndefined()) return *fallback;
  const double value = given.isNumber() ? given.as<double>() : NAN;
  if (std::isnan(value)) reject(key, "a number");
  return value;
}

double Fields::number(Key key, std::optional<double> fallback) const {
  const double value = unbounded(key, fallback);
  if (std::isinf(value)) reject(key, "finite");
  return value;
}

Index Fields::count(Key key, Index low, Index high, std::optional<Index> fallback) const {
  if (fallback && !has(key)) return *fallback;
  const double value = unbounded(key);
  if (value != std::floor(value) || value < low || value > high) {
    reject(key, "a whole number from " + std::to_string(low) + " to " + std::to_string(high));
  }
  return static_cast<Index>(value);
}

std::uint64_t Fields::seed() const {
  const double value = number("seed", 0);
  if (value != std::floor(value) || std::abs(value) > 0x1p53) reject("seed", "a whole number");
  return static_cast<std::uint64_t>(static_cast<std::int64_t>(value));
}

bool Fields::flag(Key key, bool fallback) const {
  const val given = get(key);
  if (given.isUndefined()) return fallback;
  if (!given.isTrue() && !given.isFalse()) reject(key, "true or false");
  return given.isTrue();
}

std::size_t Fields::indexIn(Key key, std::span<const std::string_view> names) const {
  if (const val given = get(key); given.isString()) {
    const auto found = std::ranges::find(names, given.as<std::string>());
    if (found != names.end()) return found - names.begin();
  }
  std::string expected = "one of";
  for (const std::string_view name : names) {
    expected.append(name == names.front() ? " \"" : ", \"").append(name).append("\"");
  }
  reject(key, expected);
}

Vector Fields::vector(Key key) const {
  const val given = get(key);
  const auto length = host("lengthOf", given, interned(key)).as<double>();
  requireWithinLimits(length, 1, key.text);
  Vector values(static_cast<Index>(length));
  host("copyFinite", given, interned(key), viewOf(values.data(), values.size()));
  return values;
}

RowMatrix Fields::unscannedMatrix(Key key) const {
  const val given = get(key);
  const Fields shape(host("shapeOf", given, interned(key)));
  const double rows = shape.number("rows");
  const double columns = shape.number("cols");
  requireWithinLimits(rows, columns, key.text);
  RowMatrix values(static_cast<Index>(rows), static_cast<Index>(columns));
  host("copyRows", given, interned(key), viewOf(values.data(), values.size()));
  return values;
}

RowMatrix Fields::matrix(Key key) const {
  RowMatrix values = unscannedMatrix(key);
  requireFiniteRows(values);
  return values;
}

std::vector<std::string> Fields::texts(Key key) const {
  return has(key) ? emscripten::vecFromJSArray<std::string>(get(key)) : std::vector<std::string>();
}

Fields Fields::fields(Key key) const {
  return Fields(host("copyFields", get(key), interned(key)));
}

void Fields::notify(Key key, double value) const {
  host("notify", get(key), val(value));
}

void expose(const char* name, Value (*function)(const Fields&)) {
  static std::vector<Value (*)(const Fields&)> functions;
  if (functions.empty()) {
    emscripten::function(
        "invoke", +[](unsigned index, const val& arguments) {
          return run(functions[index], Fields(arguments));
        });
  }
  emscripten::constant(name, static_cast<unsigned>(functions.size()));
  functions.push_back(function);
}

}  // namespace hyperplane::bindings
