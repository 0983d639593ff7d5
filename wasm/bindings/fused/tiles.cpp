// A module of its own, since a browser without relaxed SIMD refuses any that has such an
// instruction. It works in the engine's memory; web/engine/fused.ts joins the two.
#include "linalg/tile.hpp"

using std::ptrdiff_t;
namespace tile = hyperplane::tile;

[[clang::export_name("double")]] void addDoubleTile(const double* a, const double* b,
                                                    ptrdiff_t depth, double sign, double* out,
                                                    ptrdiff_t stride) {
  tile::add(a, b, depth, sign, out, stride);
}

[[clang::export_name("float")]] void addFloatTile(const float* a, const float* b, ptrdiff_t depth,
                                                  float sign, float* out, ptrdiff_t stride) {
  tile::add(a, b, depth, sign, out, stride);
}
