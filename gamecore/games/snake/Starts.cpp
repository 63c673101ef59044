// How snakes come onto the board: at the start, after a crash, and for a new stage.
#include "gamecore/game/SeatLook.h"
#include "gamecore/games/snake/Snake.h"

#include <algorithm>

namespace quarters::snake {

namespace {

/// Whether a layer that is there from the start has a thing in that cell which players do not pass over.
bool isTakenAtStart(const logic::Program& program, Cell cell)
{
    return std::ranges::any_of(program.layers, [&](const logic::Layer& layer) {
        return !layer.isLater && std::ranges::any_of(layer.things, [&](const logic::Placement& thing) {
            return thing.cell == cell && program.kinds[thing.kind].touch != logic::Touch::None;
        });
    });
}

} // namespace

/// A new snake at the seat's start. Up to that much of it lies straight behind its head, as far as it fits.
Racer Snake::layOut(int seat, int length, bool isIntangible) const
{
    const auto [head, heading] = m_level->starts[seat];
    const auto isTakenByLogic = [&](Cell cell) {
        if (m_logic.isActive())
            return m_logic.things.isTaken(cell) || racer(0).trail.isWall(cell);
        return rules().program && isTakenAtStart(*rules().program, cell);
    };
    const auto isTaken = [&](Cell cell) {
        return !rules().arena().contains(cell) || rules().walls.isFilled(cell) || isTakenByLogic(cell)
            || (!isIntangible && m_racers.isAnothers(seat, cell)) || std::ranges::count(m_fruit, cell) > 0
            || std::ranges::count(m_level->starts, cell, &Start::cell) > 0;
    };
    Cell tail = head;
    for (int laid = 1; laid < length && !isTaken(tail - offset(heading)); ++laid)
        tail = tail - offset(heading);

    Trail trail(seats() == 0 ? rules().maze() : m_racers.maze(), tail);
    while (trail.head() != head)
        trail.grow(trail.ahead(heading));
    if (m_logic.isActive())
        trail.takeGroundFrom(racer(0).trail);
    for (const Cell cell : m_fruit)
        trail.placeFruit(cell);
    const int owed = length - trail.length();
    return {{.trail = std::move(trail),
             .steering = Steering(heading),
             .look = isParty() ? partyBody(seat, teams()) : Tile{.color = Color::Green},
             .isIntangible = isIntangible,
             .growthOwed = owed},
            Pace(m_rules.of(seat).movesPerSecond)};
}

/// It sets off after `wait` ticks.
void Snake::startAgain(int seat, int length, bool isIntangible, Ticks wait)
{
    if (const Cell start = m_level->starts[seat].cell; std::erase(m_fruit, start) > 0)
        clearFruit(start);
    Racer& racer = m_racers[seat];
    const Tally tally = racer.tally;
    racer = layOut(seat, length, isIntangible);
    racer.tally = tally;
    racer.state = wait > 0 ? Racer::State::Entering : Racer::State::Moving;
    racer.wait = wait;
    m_racers.redrawBody(seat);
}

void Snake::bringBack(int seat)
{
    Racer& racer = m_racers[seat];
    if (racer.state == Racer::State::Entering) {
        racer.state = Racer::State::Moving;
        return;
    }
    const Cell start = m_level->starts[seat].cell;
    const bool isIntangible = rules().revision >= Rules::returnsAreIntangible;
    const bool isRivalThere
        = !isIntangible && (m_racers.isAnothers(seat, start) || m_racers.isContested(seat, start));
    if (isRivalThere || racer.trail.isWall(start) || m_logic.isHazard(start))
        racer.wait = 1;
    else
        startAgain(seat, rules().startLength, isIntangible, ticksPerSecond);
}

/// Whether that snake could turn solid without lying on a rival, or so close to one that either would have
/// less than a second to steer clear.
bool Snake::isClearOfRivals(int seat) const
{
    const auto isHeadingFor = [](const Racer& mover, const Racer& obstacle) {
        const Maze& maze = mover.trail.maze();
        const auto isBeside = [&](Direction side) { return obstacle.trail.isBody(mover.trail.ahead(side)); };
        Cell cell = mover.trail.head();
        for (int moves = 0; moves <= mover.pace.movesPerSecond() && !maze.isWall(cell); ++moves) {
            if (obstacle.trail.isBody(cell))
                return true;
            cell = maze.next(cell, mover.steering.next());
        }
        return std::ranges::any_of(allDirections, isBeside);
    };
    const Racer& own = racer(seat);
    const Cells body = own.trail.body();
    return std::ranges::none_of(m_racers, [&](const Racer& rival) {
        return &rival != &own && rival.isOnBoard()
            && (std::ranges::any_of(body, [&](Cell cell) { return rival.covers(cell); })
                || isHeadingFor(rival, own) || isHeadingFor(own, rival));
    });
}

} // namespace quarters::snake
