// How good a placement is, by the eight features and the weights of Thiery and Scherrer's BCTS
// player. A row is one word, so each feature costs a few operations a row.
#pragma once

#include "gamecore/games/tetris/Well.h"

namespace quarters::tetris {

enum class Aim : std::uint8_t {
    Survive,
    Tetrises, ///< Keep the last column open, to clear four lines at once.
};

/// The higher the better. One new hole costs about 8,000.
int appraise(const Well& well, const Piece& landed, Aim aim);
/// The same for a stack by itself, however it came about.
int appraise(const Well& well, Aim aim);

} // namespace quarters::tetris
