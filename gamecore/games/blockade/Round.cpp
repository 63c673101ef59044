#include "gamecore/games/blockade/Round.h"

#include "gamecore/game/SeatLook.h"

#include <algorithm>
#include <ranges>

namespace quarters::blockade {

Round::Round(const Rules& rules, std::span<const Start> starts) : m_growthPeriod(rules.growthPeriod)
{
    const Maze drawn = rules.maze();
    for (const auto& [cell, heading] : starts)
        m_snakes.add({Trail(drawn, cell), Steering(heading), partyBody(seats())});
}

void Round::move()
{
    for (GridSnake& snake : m_snakes) {
        if (snake.isMoving())
            snake.steering.advance();
    }
    // The tail of a snake that has crashed stays where it is, which may stop another.
    const SeatSet growers = growsNextMove() ? ~SeatSet() : SeatSet();
    for (SeatSet crashing; !isOver() && (crashing = m_snakes.crashesAmong(moving(), growers)).any();) {
        for (int seat = 0; seat < seats(); ++seat) {
            if (crashing[seat])
                m_snakes[seat].crashInto(m_snakes[seat].target());
        }
    }
    if (isOver())
        return;
    for (int seat = 0; seat < seats(); ++seat) {
        if (isMoving(seat))
            m_snakes.move(seat, growsNextMove());
    }
    ++m_moves;
}

void Round::moveWhereSafe()
{
    for (int seat = 0; seat < seats(); ++seat) {
        m_snakes[seat].motion.rest();
        if (isMoving(seat) && isFree(ahead(seat, steering(seat).next()))) {
            steering(seat).advance();
            m_snakes.move(seat, growsNextMove());
        }
    }
    ++m_moves;
}

bool Round::isFree(Cell cell) const
{
    return std::ranges::none_of(m_snakes, [&](const GridSnake& snake) {
        return snake.blocks(cell, snake.isMoving() && !growsNextMove());
    });
}

SeatSet Round::moving() const
{
    SeatSet found;
    for (int seat = 0; seat < seats(); ++seat)
        found[seat] = isMoving(seat);
    return found;
}

std::optional<int> Round::winner() const
{
    if (movingCount() != 1)
        return std::nullopt;
    return static_cast<int>(std::ranges::find_if(m_snakes, &GridSnake::isMoving) - m_snakes.begin());
}

int Round::nearestRival(int seat) const
{
    return std::ranges::min(std::views::iota(0, seats()), {}, [&](int other) {
        const Cell gap = head(other) - head(seat);
        return std::pair(other == seat || !isMoving(other), std::abs(gap.x) + std::abs(gap.y));
    });
}

void Round::inspect(Inspection& fields) const
{
    Cells crashes;
    for (const GridSnake& snake : m_snakes) {
        if (snake.hasCrashed())
            crashes.push_back(snake.crashedInto);
        snake.trail.inspect(fields);
        snake.steering.inspect(fields);
    }
    fields.show("heads", m_snakes.heads());
    fields.show("lengths", m_snakes.lengths());
    fields.show("moves", m_moves);
    fields.show("crashes", crashes);
}

} // namespace quarters::blockade
