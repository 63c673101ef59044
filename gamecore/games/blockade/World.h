// A round of Blockade as a level's logic sees it.
#pragma once

#include "gamecore/games/blockade/Round.h"

namespace quarters::blockade {

class Round::World final : public GridWorld {
public:
    World(Round& round, Events& events)
        : GridWorld(round.m_snakes, round.m_logic, round.m_level->rules.bottomWalls, events)
        , m_round(round)
    {
    }

    SeatSet seatsInPlay() const override { return m_round.moving(); }
    std::int64_t counter(int seat, int builtIn) const override;
    void add(int seat, int builtIn, int amount) override;
    void clearStage() override;
    void setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value) override;

private:
    void putBack(int seat);

    Round& m_round;
};

} // namespace quarters::blockade
