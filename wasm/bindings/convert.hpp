#pragma once

#include <emscripten/val.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "types.hpp"
#include "values.hpp"

namespace hyperplane::bindings {

using emscripten::val;

/// The named arguments of a call. Each reader checks what it reads, and its error names the key.
/// Without a fallback, the argument is required.
class Fields {
 public:
  explicit Fields(val object) : object_(std::move(object)) {}

  [[nodiscard]] bool has(Key key) const;
  /// A finite number.
  [[nodiscard]] double number(Key key, std::optional<double> fallback = {}) const;
  /// A number that may be infinite, but not NaN.
  [[nodiscard]] double unbounded(Key key, std::optional<double> fallback = {}) const;
  /// A whole number from `low` to `high`.
  [[nodiscard]] Index count(Key key, Index low, Index high,
                            std::optional<Index> fallback = {}) const;
  /// The whole number under "seed", or 0.
  [[nodiscard]] std::uint64_t seed() const;
  [[nodiscard]] bool flag(Key key, bool fallback) const;
  [[nodiscard]] bool isNumber(Key key) const;

  /// One of `names`, which are in the order of the enumeration.
  template <class Enum>
  [[nodiscard]] Enum choice(Key key, std::span<const std::string_view> names,
                            std::optional<Enum> fallback = {}) const {
    return fallback && !has(key) ? *fallback : static_cast<Enum>(indexIn(key, names));
  }

  /// A plain or typed array of finite numbers.
  [[nodiscard]] Vector vector(Key key) const;
  /// number[][] or { rows, cols, data }, all finite, possibly without rows.
  [[nodiscard]] RowMatrix matrix(Key key) const;
  /// The same, for solvers that look for NaN and infinities in their own first pass.
  [[nodiscard]] RowMatrix unscannedMatrix(Key key) const;
  /// An array of strings that the TypeScript side has made.
  [[nodiscard]] std::vector<std::string> texts(Key key) const;
  /// A nested object.
  [[nodiscard]] Fields fields(Key key) const;
  /// Calls the function under `key` with a number. If that throws, so does this.
  void notify(Key key, double value) const;

 private:
  [[nodiscard]] val get(Key key) const;
  [[nodiscard]] std::size_t indexIn(Key key, std::span<const std::string_view> names) const;
  [[noreturn]] void reject(Key key, const std::string& expected) const;

  val object_;
};

/// Offers `function` to TypeScript by name; call it inside EMSCRIPTEN_BINDINGS. An `onProgress`
/// among its arguments is listened to. Whatever it throws is unwound in C++, and then thrown as an
/// Error by web/engine/native.ts.
void expose(const char* name, Value (*function)(const Fields&));

}  // namespace hyperplane::bindings
