// Small levels and their wins, for tests of packs.
#pragma once

#include "app/formats/Pack.h"

namespace quarters::test {

/// A race of Snake that is won without steering, in a quarter of a second for each cell of the distance.
Preset straightLevel(const std::string& name, int distance = 4);

/// One round of Blockade in which the opponent is shut in, and so loses at once.
Preset cellarDuel(const std::string& opponent);

/// Played to the end by a person, with events written as in an inputs file.
Replay runOf(const Preset& level, std::string_view inputs = {}, std::uint64_t seed = 1);

/// Each is proved by runOf() with no presses.
Pack packOf(const std::string& name, const std::vector<Preset>& levels, const std::string& author = "Ann");

} // namespace quarters::test
