// A table rule as the text that spreadsheets copy and paste.
#pragma once

#include "editor/table/PastedNumber.h"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quarters {

inline constexpr std::size_t maxPastedBytes = std::size_t{1024} * 1024;

struct Paste {
    std::string text;
    /// The cell where it starts. With none, or if the text has a header row, it replaces the table.
    std::optional<Cell> at;
    std::vector<std::string> shownLabels; ///< The columns' labels in the user's language, for the header.
    std::string decimalMarks = ".,";      ///< Those that the text may have been written with.
    Translate translate = &Text::english; ///< For units, and for words such as "Never".
};

struct PastedTable {
    Table table;
    std::vector<Text> remarks; ///< They say what was rounded or left out.
};

/// Asks which numbers a line of the text stands for. The meanings are written with decimal points. Returns
/// the index of the answer, or nothing to cancel.
using AskMeaning = std::function<std::optional<std::size_t>(const std::string& line,
                                                            const std::vector<std::string>& meanings)>;

/// The table with the text pasted over it. If the text can be read in several ways and does not show which is
/// right, as with a lone "1,000", it asks. Returns nothing if the user cancels. Ranges are left to
/// validate(). Throws a Refusal if a field is no number or the text does not fit.
std::optional<PastedTable> pastedInto(const Rule& rule, const Table& table, const Paste& paste,
                                      const AskMeaning& ask);

/// Writes a block of the table with tabs between its fields. The whole table gets a header row.
std::string copiedFrom(const Rule& rule, const Table& table, Cell first, Cell last, char decimalMark);

} // namespace quarters
