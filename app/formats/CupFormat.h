// Cup files: a list of levels, with whatever has been played of it.
#pragma once

#include "app/formats/SizeLimit.h"
#include "gamecore/party/CupTable.h"

namespace quarters {

inline constexpr int cupFormatVersion = 1;
inline constexpr std::size_t maxCupBytes = 16 * megabyte;

/// Throws a Refusal that names what is wrong.
party::Cup readCup(std::string_view text, const GameList& games);
/// Throws a Refusal if the file could not be read again.
std::string writeCup(const party::Cup& cup);

/// The line of JSON that `quarters-cli join` prints at the end of a cup.
std::string cupLine(const party::CupTable& table);

} // namespace quarters
