// A cup's table in words, and for a spreadsheet.
#pragma once

#include "gamecore/party/CupTable.h"

#include <QString>

namespace quarters {

/// "Ann", or "Ann, Bob" for a team.
QString namesIn(const party::CupTable::Row& row);
/// Such as "Evening cup: level 2 of 5".
QString progressOf(const party::CupTable& table);

/// A CSV file with a line for each row, and a column for each level.
std::string cupCsv(const party::CupTable& table);

} // namespace quarters
