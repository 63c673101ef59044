// A file as one line of text that survives a chat or a mail. The layout is in
// docs/development/file-formats.md.
#pragma once

#include "gamecore/base/Problem.h"

#include <string>
#include <vector>

namespace quarters {

inline constexpr int maxCodesInMessage = 500;

std::string shareCodeOf(std::string_view file);

/// The codes in a message, damaged ones too, each once and with whatever follows it. A JSON file has none,
/// since it could only be quoting one. The search ends one code past the limit.
std::vector<std::string_view> shareCodesIn(std::string_view message);

/// The file that one of those stands for. Throws a Refusal if it is cut, altered or newer, and before
/// unpacking anything if the file would pass the limit.
std::string decodeShareCode(std::string_view code, std::size_t limit);

/// The files of all that can be decoded. The problems name every other code. Throws a Refusal if the codes
/// are too many, or too large together.
std::vector<std::string> decodeShareCodes(const std::vector<std::string_view>& codes, std::size_t limit,
                                          Problems& problems);

} // namespace quarters
