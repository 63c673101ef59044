// A file as one line of text that survives a chat or a mail. The layout is in
// docs/development/file-formats.md.
#pragma once

#include <string>
#include <vector>

namespace quarters {

std::string shareCodeOf(std::string_view file);

/// The codes in a message, each with whatever follows it. None in JSON, where one could only be quoted.
std::vector<std::string_view> shareCodesIn(std::string_view message);

/// The file that one of those stands for. Throws a Refusal if it is cut, altered or newer, and before
/// unpacking anything if the file would pass the limit.
std::string decodeShareCode(std::string_view code, std::size_t limit);

} // namespace quarters
