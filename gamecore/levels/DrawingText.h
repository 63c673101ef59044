// A drawing as rows of plain text, for the clipboard and for people who type their levels.
#pragma once

#include "gamecore/levels/Drawing.h"

#include <optional>

namespace quarters {

/// A line for each row. A start is an arrow if it has a heading, and otherwise its seat's number.
std::string writeRows(const Drawing& drawing);

/// Gives nothing unless the text is rows whose meaning for those rules is beyond doubt. Throws a Refusal if
/// the rows are larger than any arena.
std::optional<Drawing> readRows(std::string_view text, const DrawnRules& rules);

/// Replaces or removes the symbols and starts that those rules lack, and notes that.
void adaptToPalette(Drawing& drawing, const DrawnRules& rules, std::vector<Text>& notes);

} // namespace quarters
