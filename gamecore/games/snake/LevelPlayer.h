// Plays a level with things or logic, or a puzzle: it takes the shortest safe way to a fruit or a thing.
#pragma once

#include "gamecore/games/snake/Snake.h"
#include "gamecore/grid/ThingSeeker.h"

namespace quarters::snake {

class LevelPlayer {
public:
    /// It turns a move too late once in that many turns at one move a second, or with 0 never.
    LevelPlayer(int seat, std::uint64_t seed, int turnsPerSlip)
        : m_seat(seat)
        , m_random(seed)
        , m_turnsPerSlip(turnsPerSlip)
    {
    }

    void act(const Snake& game, Buttons& buttons);

private:
    std::optional<Cell> chooseTarget(const Snake& game);
    Direction chooseWay(const Snake& game);

    int m_seat;
    Random m_random;
    int m_turnsPerSlip;
    int m_ticksWaited = 0;
    ThingSeeker m_seeker;
    FloodFill m_fill;
    FloodFill m_room;
};

} // namespace quarters::snake
