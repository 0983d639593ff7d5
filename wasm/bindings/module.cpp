#include <emscripten/bind.h>
#include <malloc.h>

#include "convert.hpp"

namespace hyperplane::bindings {
namespace {

val usesSimd(const Fields&) {
  return val(Eigen::internal::packet_traits<double>::size > 1);
}

val memory(const Fields&) {
  // A key takes memory at its first use, which must not show as growth.
  Record record = Record().set("used", 0.0).set("peak", 0.0);
  const struct mallinfo heap = mallinfo();
  return record.set("used", heap.uordblks).set("peak", heap.usmblks);
}

}  // namespace

EMSCRIPTEN_BINDINGS(module) {
  expose("usesSimd", usesSimd);
  expose("memory", memory);
}

}  // namespace hyperplane::bindings
