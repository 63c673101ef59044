// Names, paths and messages may hold a stranger's text, which must never steer the terminal.
#pragma once

#include <string>
#include <string_view>

namespace quarters {

/// Writes each control code but the line feed and the tab as JSON does, such as \u001b. So valid JSON keeps
/// its value.
std::string safeForTerminal(std::string_view text);

} // namespace quarters
