#pragma once

#include <emscripten/val.h>

#include <span>
#include <string_view>

#include "types.hpp"

// Results. A call into JavaScript costs more than setting a property there, so the steps that build
// a result are written down here, and web/engine/values.ts carries them out in batches.
namespace hyperplane::bindings {

/// The name of a property. It must be a literal: its JavaScript string is made once and kept.
struct Key {
  consteval Key(const char* literal) : text(literal) {}
  const char* text;
};

/// JavaScript has thrown, and web/engine/host.ts keeps the error until C++ has unwound.
struct HostFailure {};

/// A JavaScript value, by its place among those of the current call.
struct Value {
  int place;
};

/// A plain object under construction: `Record().set("bias", b).set("weights", list(w))`.
class Record : public Value {
 public:
  Record();
  Record& set(Key key, double value);
  /// The word must be a whole literal, as a key is.
  Record& set(Key key, std::string_view word);
  Record& set(Key key, Status status);
  Record& set(Key key, Value value);
  Record& setFlag(Key key, bool flag);
};

/// An array under construction.
class List : public Value {
 public:
  List();
  void push(Value item) const;
};

/// number[]
Value list(const VectorView& values);
Value list(std::span<const int> values);
/// number[][], from `count` runs of equal length: a RowMatrix's rows, or a Matrix's columns.
Value lists(const double* values, Index count, Index length);
/// A Float64Array or Int32Array with its own memory, for bulk results.
Value floats(const VectorView& values);
Value integers(std::span<const int> values);
/// { rows, cols, data: Float64Array }
Value flatMatrix(const RowMatrix& values);

/// Forgets the values of the call before.
void startValues();
emscripten::val deliver(Value result);

}  // namespace hyperplane::bindings
