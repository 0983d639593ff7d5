#include <emscripten/bind.h>
#include <malloc.h>

#include "convert.hpp"

namespace hyperplane::bindings {
namespace {

val usesSimd(const Fields&) {
  return val(Eigen::internal::packet_traits<double>::size > 1);
}

val memory(const Fields&) {
  const struct mallinfo heap = mallinfo();
  return Record().set("used", heap.uordblks).set("peak", heap.usmblks);
}

}  // namespace

EMSCRIPTEN_BINDINGS(module) {
  expose("usesSimd", usesSimd);
  expose("memory", memory);
}

}  // namespace hyperplane::bindings
