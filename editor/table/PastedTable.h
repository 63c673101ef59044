// A table rule as the text that spreadsheets copy and paste.
#pragma once

#include "gamecore/rules/Rule.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace quarters {

inline constexpr std::size_t maxPastedBytes = std::size_t{1024} * 1024;

struct PastedTable {
    Table table;
    std::vector<Text>
        remarks; ///< Where it is not just what the text says: what was rounded, guessed or left out.
};

/// The table with the text pasted over it from that cell on, or in place of it if there is no cell
/// or the text has a header row. Fields are parted by tabs, semicolons or commas. A header may name
/// the columns in any order: by key, by English label, or by the labels that the user sees, each with its
/// unit on a second line. Ranges are left to validate(). Throws a Refusal if a field is no number or the text
/// does not fit.
PastedTable pastedInto(const Rule& rule, Table table, std::optional<Cell> at, std::string_view text,
                       const std::vector<std::string>& shownLabels = {});

/// A block of the table, parted by tabs. The whole table gets a header row.
std::string copiedFrom(const Rule& rule, const Table& table, Cell first, Cell last, char decimalMark);

} // namespace quarters
