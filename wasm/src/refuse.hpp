#pragma once

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>

namespace hyperplane {

/// Some text or a whole number, to be named in a message.
struct Detail {
  Detail(std::convertible_to<std::string_view> auto const& text) : value(std::string_view(text)) {}
  Detail(std::convertible_to<double> auto count) : value(static_cast<long long>(count)) {}

  std::variant<std::string_view, long long> value;
};

/// Throws an InputError, with each {} of the message replaced by the next detail.
[[noreturn]] void refuse(std::string_view message, std::initializer_list<Detail> details = {});

/// Refuses unless the condition holds. Write it so that NaN makes it false.
inline void require(bool condition, const char* message) {
  if (!condition) refuse(message);
}

}  // namespace hyperplane
