// Plays Snake to fill the board. It cannot lose on a level with even sides and no walls.
#pragma once

#include "gamecore/games/snake/FruitPlanner.h"
#include "gamecore/games/snake/LanePlanner.h"
#include "gamecore/games/snake/Rival.h"

namespace quarters::snake {

class ExpertPlayer {
public:
    ExpertPlayer(int seat, std::uint64_t seed)
        : m_seat(seat)
        , m_seed(seed)
        , m_rival(seat, seed)
        , m_fruitPlanner(seed)
    {
    }

    void act(const Snake& game, Buttons& buttons);

private:
    int m_seat;
    std::uint64_t m_seed;
    Rival m_rival;
    std::optional<LanePlanner> m_lanePlanner;
    FruitPlanner m_fruitPlanner;
    std::vector<Direction> m_plan;
    std::size_t m_movesMade = 0; ///< How many moves of the plan have been made.
    std::optional<Cell> m_expectedHead;
};

} // namespace quarters::snake
