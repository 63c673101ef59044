// How the expert plays in a party: it goes for the fruit that it can reach first, and keeps room to live.
#pragma once

#include "gamecore/games/snake/Snake.h"
#include "gamecore/grid/FloodFill.h"
#include "gamecore/grid/Territory.h"

namespace quarters::snake {

class Rival {
public:
    Rival(int seat, std::uint64_t seed) : m_seat(seat), m_random(seed) {}

    Direction choose(const Snake& game);

private:
    /// The nearest fruit on its own ground. Without one, the fruit that the others are farthest from.
    std::optional<Cell> chooseFruit(const Snake& game);

    int m_seat;
    Random m_random;
    Territory m_territory;
    FloodFill m_fromFruit;
    FloodFill m_room;
};

} // namespace quarters::snake
