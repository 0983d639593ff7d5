#include <emscripten/bind.h>
#include <malloc.h>

#include "convert.hpp"
#include "linalg/tile.hpp"

namespace hyperplane::bindings {
namespace {

Value usesSimd(const Fields&) {
  return Record().setFlag("simd", Eigen::internal::packet_traits<double>::size > 1);
}

Value memory(const Fields&) {
  const struct mallinfo heap = mallinfo();
  return Record().set("used", heap.uordblks).set("peak", heap.usmblks);
}

/// A pointer to a function is its place in the module's table.
template <class Number>
void useTile(Index place) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  tile::forLargeProducts<Number> = reinterpret_cast<tile::Kernel<Number>>(place);
}

Value useTiles(const Fields& in) {
  useTile<double>(in.count("double", 1, 1'000'000));
  useTile<float>(in.count("float", 1, 1'000'000));
  return Record();
}

}  // namespace

EMSCRIPTEN_BINDINGS(module) {
  expose("usesSimd", usesSimd);
  expose("useTiles", useTiles);
  expose("memory", memory);
}

}  // namespace hyperplane::bindings
