#include <emscripten/bind.h>

#include "types.hpp"

namespace {

bool usesSimd() {
  return Eigen::internal::packet_traits<double>::size > 1;
}

}  // namespace

EMSCRIPTEN_BINDINGS(module) {
  emscripten::function("usesSimd", &usesSimd);
}
