#include "refuse.hpp"

#include "types.hpp"

namespace hyperplane {

void refuse(std::string_view message, std::initializer_list<Detail> details) {
  std::string text;
  for (const Detail& detail : details) {
    const std::size_t slot = message.find("{}");
    text += message.substr(0, slot);
    if (const auto* words = std::get_if<std::string_view>(&detail.value)) text += *words;
    if (const auto* count = std::get_if<long long>(&detail.value)) text += std::to_string(*count);
    message.remove_prefix(slot + 2);
  }
  text += message;
  throw InputError(text);
}

}  // namespace hyperplane
