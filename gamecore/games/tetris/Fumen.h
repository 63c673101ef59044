// Fumen, the code in which Tetris players pass boards around: pages of 10 columns, each written as its
// difference from what the page before leaves.
#pragma once

#include "gamecore/game/LevelFormat.h"

namespace quarters::tetris {

/// As LevelFormat::read. It finds codes and links of version 115 or 110 anywhere in a message. If there are
/// several, their pages follow each other.
ForeignPages readFumen(std::string_view text);

/// The start board on one page, with the start pieces as a quiz.
std::string writeFumen(const RuleValues& rules);

} // namespace quarters::tetris
