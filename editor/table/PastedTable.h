// A table rule as the text that spreadsheets copy and paste.
#pragma once

#include "gamecore/rules/Rule.h"

#include <optional>
#include <string>
#include <string_view>

namespace quarters {

inline constexpr std::size_t maxPastedBytes = std::size_t{1024} * 1024;

/// The table with the text pasted over it from that cell on, or in place of it if there is no cell
/// or the text has a header row. Fields are parted by tabs, semicolons or commas. A header that
/// names the columns, by key or by label, may give them in any order. Ranges are left to
/// validate(). Throws a Refusal if a field is no number or the text does not fit.
Table pastedInto(const Rule& rule, Table table, std::optional<Cell> at, std::string_view text);

/// A block of the table, parted by tabs. The whole table gets a header row.
std::string copiedFrom(const Rule& rule, const Table& table, Cell first, Cell last, char decimalMark);

} // namespace quarters
