// The figures of one well.
#pragma once

#include "gamecore/games/tetris/Tetris.h"

namespace quarters::tetris {

/// What the figures are worked out from.
struct Totals {
    Ticks ticks = 0;
    std::int64_t pieces = 0;
    std::int64_t attack = 0;
    std::int64_t faults = 0;

    /// These totals with that game's added. While it goes on they change only with a piece or a whole second,
    /// so that the picture rests.
    [[nodiscard]] Totals with(const Tetris& game) const;
};

/// The figures that matter under these rules, to be shown beside the well. The one that ranks the game comes
/// first.
std::vector<Readout> readoutsOf(const Tetris& game);
/// Pieces a second, attack a minute and finesse faults.
std::vector<Readout> figuresOf(const Totals& totals);
/// How far it has come towards its goal.
Text progressOf(const Tetris& game);

} // namespace quarters::tetris
