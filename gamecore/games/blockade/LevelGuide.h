// Tells a computer player which of its ways are worth a thought. In a level with things, those are the ways
// that keep clear of danger and, where that is safe, lead to something that is wanted.
#pragma once

#include "gamecore/games/blockade/Round.h"
#include "gamecore/grid/ThingSeeker.h"

namespace quarters::blockade {

class LevelGuide {
public:
    enum class Sight : std::uint8_t {
        Near, ///< It sees only what lies a few moves away.
        Far,  ///< In a level that a sentence wins, it sees the whole arena.
    };

    LevelGuide(int seat, Sight sight) : m_seat(seat), m_sight(sight) {}

    /// Call it once, just before each move. It gives none if every way crashes.
    std::vector<Direction> waysFor(const Round& round);

private:
    /// Leaves only the shortest ways to the target, unless they cost too much room.
    void narrowToTarget(const Round& round, const CellGrid& dangers, std::vector<Direction>& ways);
    int roomBehind(const Round& round, Direction way);

    int m_seat;
    Sight m_sight;
    ThingSeeker m_seeker;
    FloodFill m_distances;
    FloodFill m_room;
};

} // namespace quarters::blockade
