// Reads text as editors really save it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace quarters {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;

/// Throws a Refusal that names the limit, a whole number of megabytes.
void refuseIfLarger(std::size_t bytes, std::size_t limit);

/// UTF-8 with LF line ends, from UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark.
/// Throws a Refusal if the bytes are not text.
std::string decodeText(std::string_view bytes);

} // namespace quarters
