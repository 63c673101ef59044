#include "gamecore/games/blockade/World.h"

#include "gamecore/games/blockade/Vocabulary.h"

namespace quarters::blockade {

std::int64_t Round::World::counter(int seat, int builtIn) const
{
    const Rider& rider = m_round.m_snakes[seat];
    switch (builtIn) {
    case logic::scoreCounter:
        return rider.score;
    case logic::deathsCounter:
        return rider.deaths;
    case lengthCounter:
        return rider.trail.length();
    default:
        return rider.moves;
    }
}

void Round::World::add(int seat, int builtIn, int amount)
{
    if (builtIn == lengthCounter)
        lengthen(seat, amount);
    else
        addToScore(m_round.m_snakes[seat].score, amount);
}

/// The trails go, and so do the snakes that are out. The others start again, one cell long.
void Round::World::clearStage()
{
    if (m_round.hasTooFewMoving()) // The round is over, and its picture stays.
        return;
    const SeatSet moving = m_round.moving();
    for (Rider& rider : m_round.m_snakes)
        rider.state = Rider::State::Absent;
    GridWorld::clearStage();
    for (int seat = 0; seat < m_round.seats(); ++seat) {
        if (moving[seat])
            putBack(seat);
    }
    m_round.m_pause = m_round.m_ticks > 0 ? stagePauseTicks : 0;
}

void Round::World::putBack(int seat)
{
    const auto [cell, heading] = m_round.m_level->starts[seat];
    Rider& rider = m_round.m_snakes[seat];
    Trail trail(rider.trail.maze(), cell);
    trail.takeGroundFrom(rider.trail);
    static_cast<GridSnake&>(rider) = {std::move(trail), Steering(heading), rider.look};
    rider.progress = 0;
}

void Round::World::setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value)
{
    m_round.m_rules.set(seat, rule, value);
    if (seat)
        m_round.m_snakes[*seat].habits = Rider::Habits::of(m_round.m_rules.of(*seat));
    else
        setWraps(m_round.m_rules.common().wrap);
}

} // namespace quarters::blockade
