#include "gamecore/games/blockade/Round.h"

#include "gamecore/game/SeatLook.h"
#include "gamecore/games/blockade/World.h"

#include <algorithm>
#include <ranges>

namespace quarters::blockade {

Round::Round(std::shared_ptr<const Level> level, const Round* previous)
    : m_level(std::move(level))
    , m_rules(m_level->rules)
    , m_number(previous != nullptr ? previous->m_number + 1 : 1)
    , m_movingCount(m_level->rules.players)
{
    const Rules& rules = m_level->rules;
    const Maze drawn = rules.maze();
    for (const auto& [cell, heading] : m_level->starts) {
        Rider rider{{Trail(drawn, cell), Steering(heading), partyBody(seats(), teams())},
                    Rider::Habits::of(rules)};
        rider.deaths = previous != nullptr ? previous->m_snakes[seats()].deaths : 0;
        m_snakes.add(std::move(rider));
    }
    if (rules.program) {
        m_logic = GridLogic(rules.program, drawn, {.seats = seats(), .teams = teams()}, logic::Clock(),
                            Hash().add(m_level->seed).add(m_number).value());
        Events unheard;
        World(*this, unheard).start();
        stopLosers();
    }
    if (previous != nullptr && previous->m_isGuessing)
        beginGuessing();
}

void Round::beginGuessing()
{
    m_isGuessing = true;
    m_logic.interpreter.beginGuessing();
}

void Round::stop(int seat)
{
    m_snakes[seat].crashInto(head(seat));
    --m_movingCount;
}

void Round::takeOff(int seat)
{
    m_movingCount -= isMoving(seat) ? 1 : 0;
    m_snakes.takeOff(seat);
    m_left.set(seat);
}

SeatSet Round::tick(Events& events)
{
    ++m_ticks;
    SeatSet movers;
    if (m_pause > 0) {
        --m_pause;
    } else {
        for (int seat = 0; Rider & rider : m_snakes) {
            rider.progress += rider.habits.movesPerSecond;
            if (rider.progress >= ticksPerSecond) {
                rider.progress -= ticksPerSecond;
                movers[seat] = rider.isMoving();
            }
            ++seat;
        }
    }
    if (!m_logic.isActive()) {
        if (movers.none())
            return {};
        move(movers, nullptr);
        return movers & ~moving();
    }

    const SeatSet before = moving();
    World world(*this, events);
    m_logic.things.tickPicture(1);
    if (movers.any())
        move(movers, &world);
    kill(world.moveThings());
    world.runSentences();
    stopLosers();
    return before & ~moving();
}

void Round::move(SeatSet movers, World* world)
{
    if (m_isGuessing) {
        moveWhereSafe(movers, world);
        return;
    }
    movers = survivorsAmong(movers, world);
    if (hasTooFewMoving()) {
        // A snake of the last side stays where it is, unless it is about to touch a thing, which may put it
        // out too.
        for (int seat = 0; seat < seats(); ++seat)
            movers[seat] = movers[seat] && m_logic.things.hasAny(m_snakes[seat].target());
    }
    SeatSet killed;
    for (int seat = 0; seat < seats(); ++seat) {
        if (movers[seat] && !advance(seat, world))
            killed.set(seat);
    }
    kill(killed);
    m_moves += movers.any() ? 1 : 0;
}

void Round::moveWhereSafe(SeatSet movers, World* world)
{
    for (int seat = 0; seat < seats(); ++seat) {
        if (!movers[seat])
            continue;
        Rider& rider = m_snakes[seat];
        rider.motion.rest();
        // The tick's progress has been made, so isFree() cannot tell which tails move in it.
        const Cell to = ahead(seat, rider.steering.next());
        const bool isBlocked = std::ranges::any_of(std::views::iota(0, seats()), [&](int other) {
            return m_snakes[other].blocks(to, other >= seat && movers[other] && !m_snakes[other].keepsTail());
        });
        if (!isBlocked && !m_logic.isHazard(to)) {
            rider.steering.advance();
            advance(seat, world);
        }
    }
    ++m_moves;
}

SeatSet Round::survivorsAmong(SeatSet movers, World* world)
{
    SeatSet growers;
    SeatSet skippers;
    for (int seat = 0; seat < seats(); ++seat) {
        if (movers[seat]) {
            steering(seat).advance();
            growers[seat] = m_snakes[seat].keepsTail();
            skippers[seat] = m_snakes[seat].leavesGap();
        }
    }
    SeatSet crashing = m_snakes.crashesAmong(movers, growers, skippers);
    if (world != nullptr)
        crashing |= world->clearTheWay(movers & ~crashing);
    while (crashing.any()) {
        for (int seat = 0; seat < seats(); ++seat) {
            if (crashing[seat])
                crash(seat, m_snakes[seat].target());
        }
        movers &= ~crashing;
        // The tail of a snake that has crashed stays where it is, which may stop another.
        crashing = hasTooFewMoving() ? SeatSet() : m_snakes.crashesAmong(movers, growers, skippers);
    }
    return movers;
}

bool Round::advance(int seat, World* world)
{
    Rider& rider = m_snakes[seat];
    const Cell from = rider.trail.head();
    if (rider.leavesGap()) {
        // A snake that grows only now and then must not lose its growth to gaps that fall on the same moves.
        if (rider.growsByItself() && rider.habits.growthPeriod > 1)
            rider.growthOwed = std::max(rider.growthOwed, 1);
        m_snakes.skip(seat);
    } else if (rider.growsByItself()) {
        m_snakes.move(seat, true);
    } else {
        m_snakes.move(seat, rider.growthOwed > 0);
        rider.growthOwed = std::max(0, rider.growthOwed - 1);
    }
    ++rider.moves;
    return world == nullptr || world->arrive(seat, from);
}

void Round::crash(int seat, Cell into)
{
    m_snakes[seat].crashInto(into);
    ++m_snakes[seat].deaths;
    --m_movingCount;
}

void Round::kill(SeatSet killed)
{
    for (int seat = 0; killed.any() && !m_isGuessing && seat < seats(); ++seat) {
        if (killed[seat])
            crash(seat, head(seat));
    }
}

void Round::stopLosers()
{
    for (int seat = 0; seat < seats(); ++seat) {
        if (m_logic.interpreter.losers()[seat] && isMoving(seat))
            stop(seat);
    }
}

bool Round::isFree(Cell cell) const
{
    for (const Rider& rider : m_snakes) {
        if (!rider.blocks(cell, false))
            continue;
        // Only logic can give snakes different speeds. A tail is then out of the way only as it moves.
        const bool isLeftInTime = cell == rider.trail.tail() && rider.isMoving() && !rider.keepsTail()
            && (!m_logic.isActive() || rider.isDue());
        if (!isLeftInTime)
            return false;
    }
    return !m_logic.isHazard(cell);
}

SeatSet Round::moving() const
{
    return seatsWhere(seats(), [this](int seat) { return isMoving(seat); });
}

std::optional<int> Round::winner() const
{
    SeatSet best = winsByLogic();
    if (best.none() && seats() > 1)
        best = moving();
    return teams().soleSideAmong(best);
}

int Round::nearestRival(int seat) const
{
    return std::ranges::min(std::views::iota(0, seats()), {}, [&](int other) {
        return std::pair(teams().areTogether(seat, other) || !isMoving(other),
                         arena().stepsBetween(head(other), head(seat)));
    });
}

void Round::inspect(Inspection& fields) const
{
    Cells crashes;
    Inspection::Numbers points;
    for (const Rider& rider : m_snakes) {
        if (rider.hasCrashed())
            crashes.push_back(rider.crashedInto);
        rider.trail.inspect(fields);
        rider.steering.inspect(fields);
        points.push_back(rider.score);
        if (m_logic.isActive() || rider.habits.gapEvery > 0)
            fields.hide("rider", rider.state, rider.growthOwed, rider.progress, rider.moves, rider.deaths);
    }
    fields.show("heads", m_snakes.heads());
    fields.show("lengths", m_snakes.lengths());
    fields.show("moves", m_moves);
    fields.show("crashes", crashes);
    if (m_logic.isActive()) {
        fields.show("points", points);
        fields.hide("pause", m_pause);
        m_logic.inspect(fields, seats());
    }
}

} // namespace quarters::blockade
