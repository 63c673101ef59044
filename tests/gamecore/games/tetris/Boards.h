// Small wells written as text, and matches in which nothing falls unless a test says so.
#pragma once

#include "gamecore/games/tetris/Definition.h"
#include "gamecore/games/tetris/Tetris.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::tetris {

using Words = std::vector<std::string>;
using test::play;
using test::shown;

/// The rows, top first, fill the well.
Well wellOf(const Words& rows);

/// Changes to the rules, as --set takes them.
std::string startBoard(const Words& rows);
std::string gravity(std::string_view msPerRow);

/// The default rules without gravity, and then the changes; likewise for the handling.
Match stillMatch(const Words& changes = {}, const Words& handling = {}, std::uint64_t seed = 1);
Setup presetSetup(const std::string& name, const Words& changes = {}, std::uint64_t seed = 1);

/// Taps buttons, one a tick. "left*3 drop" is three of Left and then Drop.
void tap(Match& match, std::string_view buttons);

const Tetris& gameOf(const Match& match);
/// The rows that hold anything, top first.
Words stackOf(const Match& match);

} // namespace quarters::tetris
