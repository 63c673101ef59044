// Finds every way in which a piece can lock: each place where it can rest, with each spin that it can have
// there. Placements is quicker, but it finds only what a computer player needs.
#pragma once

#include "gamecore/game/PuzzleGuide.h"
#include "gamecore/games/tetris/Route.h"
#include "gamecore/games/tetris/Walk.h"

namespace quarters::tetris {

constexpr Taps tapsOf(Key key, int times = 1)
{
    return {static_cast<std::uint8_t>(key), static_cast<std::uint8_t>(times)};
}

class AllPlacements {
public:
    struct Ways {
        bool kicks = true;
        bool halfTurns = true;
        bool tellsTurnsApart = false; ///< Two placements differ even if they fill the same cells.
    };

    struct Found {
        int from = 0;             ///< The place in the walk that the last taps start from.
        std::optional<Taps> last; ///< None if the piece is dropped from where it started.
        int rowsToFall = 0;
    };

    /// The piece fits. The result lasts until the next search.
    const std::vector<Found>& find(const Well& well, const Target& start, Ways ways);
    /// The taps before the hard drop.
    void appendTaps(const Found& found, std::vector<Taps>& taps) const;

private:
    void walkOnFrom(const Well& well, int place);
    void reach(const Well& well, const Target& at, int from, Taps taps);
    void noteDrop(const Well& well, const Target& at, Found found);

    Ways m_ways;
    Walk<Taps> m_walk;
    std::array<PieceSet, 3> m_landed; ///< For each Spin.
    std::vector<Found> m_found;
};

} // namespace quarters::tetris
