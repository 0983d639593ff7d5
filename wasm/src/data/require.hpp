#pragma once

#include "refuse.hpp"

namespace hyperplane {

/// Throws an InputError unless the condition holds. Write it so that NaN makes it false.
inline void require(bool condition, const char* message) {
  if (!condition) refuse(message);
}

}  // namespace hyperplane
