// The rooms that a snake could enter, and how large each is. The smart player asks before every move,
// so this is FloodFill without the distances, and a room is counted once for all the doors into it.
#pragma once

#include "gamecore/games/blockade/Round.h"
#include "gamecore/grid/FloodFill.h"

#include <vector>

namespace quarters::blockade {

class Rooms {
public:
    static constexpr int plenty = 1200; ///< Counting no further keeps a move cheap on any arena.

    /// Forgets the rooms, and notes which cells are free for the round's next move. The round outlives
    /// the questions that follow.
    void survey(const Round& round);
    /// The size of the room around a free cell, up to `plenty`.
    int sizeAround(Cell cell);
    /// Whether the room around `inside`, counted last and smaller than `plenty`, reaches a side of `cell`.
    bool touches(Cell inside, Cell cell) const;

private:
    using Label = std::uint16_t;
    static constexpr Label taken = 0;
    static constexpr Label uncounted = 1;
    static constexpr Label firstRoom = 2;

    int count(int start, Label room);

    const Round* m_round = nullptr;
    Arena m_arena;
    bool m_usesLabels = true; ///< Otherwise each room is flooded anew.
    FloodFill m_flood;
    std::vector<Label> m_labels; ///< There is one for each slot of the arena.
    std::vector<int> m_sizes;    ///< There is one for each label from `firstRoom` on.
    std::vector<int> m_queue;
};

} // namespace quarters::blockade
