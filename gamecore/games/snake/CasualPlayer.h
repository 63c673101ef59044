// Plays Snake as a person does: heads for a fruit, avoids what looks cramped, and now and then
// turns a move too late, the more often the faster the snake goes.
#pragma once

#include "gamecore/games/snake/Snake.h"
#include "gamecore/grid/FloodFill.h"

#include <optional>

namespace quarters::snake {

class CasualPlayer {
public:
    /// At one move a second. At the default speed, one turn in twenty is late.
    static constexpr int turnsPerSlip = 300;

    CasualPlayer(int seat, std::uint64_t seed) : m_seat(seat), m_random(seed) {}

    void act(const Snake& game, Buttons& buttons);

private:
    void chooseFruit(const Snake& game);
    Direction bestDirection(const Snake& game);
    bool looksCramped(const Snake& game, Cell cell);

    int m_seat;
    Random m_random;
    std::optional<Cell> m_target;
    FloodFill m_fromTarget;
    FloodFill m_glance;
};

} // namespace quarters::snake
