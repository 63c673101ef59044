// Tells which level the titles and authors in a Sokoban file belong to. Some files put them above each
// level, and others below it.
#pragma once

#include "gamecore/games/snake/SokobanText.h"

#include <span>

namespace quarters::snake {

using TextLines = std::vector<std::string_view>;

/// The gaps are the trimmed lines around the boards, so there is one more gap than there are boards.
void readTitles(std::span<const TextLines> gaps, std::span<SokobanBoard> boards);

} // namespace quarters::snake
