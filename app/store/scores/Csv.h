// The leaderboard for spreadsheets, as RFC 4180 describes it.
#pragma once

#include "app/store/scores/ScoreStore.h"

namespace quarters {

/// Quoted where that is needed. An apostrophe goes before whatever a spreadsheet would take for a
/// formula, in mid-text too, since quotes alone do not stop it.
QString csvField(const QString& text);

/// A header, then a line for each entry of those games. The lines have no line ends.
QStringList csvLines(ScoreStore& store, const GameList& games);

/// With CRLF, and with the byte-order mark without which Excel misreads UTF-8.
std::string csvFile(const QStringList& lines);

} // namespace quarters
