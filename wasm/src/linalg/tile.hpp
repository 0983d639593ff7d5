#pragma once

#include <cstddef>
#include <cstring>

// The innermost loop of every matrix product. It is compiled twice: into the engine, and with fused
// multiply-adds into wasm/bindings/fused/. So it includes nothing else and keeps off the stack.
namespace hyperplane::tile {

constexpr std::ptrdiff_t height = 4;

/// A row of a panel fills two 128-bit registers.
template <class Number>
constexpr std::ptrdiff_t width = 32 / sizeof(Number);

/// out ← out + sign · aᵀb, for four columns of one panel and the first `Registers` of another, with
/// all sums in registers. V8 spills them if the tile is any larger, or if the loop is unrolled.
template <class Number, int Registers = 2>
void add(const Number* a, const Number* b, std::ptrdiff_t depth, Number sign, Number* out,
         std::ptrdiff_t stride) {
  using Register [[gnu::vector_size(16)]] = Number;
  constexpr std::ptrdiff_t lanes = width<Number> / 2;
  const auto load = [](const Number* from) {
    Register values;
    std::memcpy(&values, from, sizeof values);
    return values;
  };
  const auto plusProduct = [](Register sum, Number factor, Register values) -> Register {
#ifdef __wasm_relaxed_simd__
    if constexpr (lanes == 2) {
      return __builtin_wasm_relaxed_madd_f64x2(factor - Register{}, values, sum);
    } else {
      return __builtin_wasm_relaxed_madd_f32x4(factor - Register{}, values, sum);
    }
#else
    return sum + factor * values;
#endif
  };

  Register sums[height][Registers]{};
  for (const Number* const end = a + depth * width<Number>; a != end;
       a += width<Number>, b += width<Number>) {
#pragma GCC unroll 4
    for (int i = 0; i < height; ++i) {
      for (int j = 0; j < Registers; ++j) {
        sums[i][j] = plusProduct(sums[i][j], a[i], load(b + lanes * j));
      }
    }
  }
#pragma GCC unroll 4
  for (int i = 0; i < height; ++i, out += stride) {
    for (int j = 0; j < Registers; ++j) {
      const Register total = load(out + lanes * j) + sign * sums[i][j];
      std::memcpy(out + lanes * j, &total, sizeof total);
    }
  }
}

template <class Number>
using Kernel = decltype(&add<Number>);

/// What large products call. A host whose processor fuses multiply-adds puts its own here. Small
/// products never call it, so that they round alike everywhere.
template <class Number>
inline Kernel<Number> forLargeProducts = add<Number>;

template <class Number>
Kernel<Number> kernelFor(std::ptrdiff_t rows, std::ptrdiff_t columns) {
  const bool large = (rows >= 20 && columns >= 20) || columns >= 1000;
  return large ? forLargeProducts<Number> : add<Number>;
}

}  // namespace hyperplane::tile
