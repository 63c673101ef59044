// Where a formula fails, a spreadsheet exports a word such as #N/A, which looks like a comment.
#pragma once

#include <string_view>

namespace quarters {

/// The error that the line's first "#" starts. Empty if it starts a comment, or if there is none.
std::string_view spreadsheetErrorIn(std::string_view line);

} // namespace quarters
