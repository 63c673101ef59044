#include "gamecore/games/blockade/Round.h"

#include <algorithm>
#include <bitset>
#include <ranges>

namespace quarters::blockade {

Round::Round(const Rules& rules, std::span<const Start> starts) : m_growthPeriod(rules.growthPeriod)
{
    const Maze drawn = rules.maze();
    Hash identity;
    for (const auto& [cell, heading] : starts) {
        m_snakes.push_back({Trail(drawn, cell), Steering(heading)});
        identity.add(cell.x).add(cell.y);
    }
    m_changes = ChangeLog(identity.add(trail(0).identity()).value());
}

void Round::move()
{
    std::array<Cell, maxSeats> to;
    for (int seat = 0; seat < seats(); ++seat)
        to[seat] = isMoving(seat) ? ahead(seat, steering(seat).advance()) : Cell();
    // The tail of a snake that has crashed stays where it is, which may stop another.
    while (movingCount() > 1 && markCrashes(to)) {
    }
    if (movingCount() < 2)
        return;
    for (int seat = 0; seat < seats(); ++seat) {
        if (isMoving(seat))
            advance(m_snakes[seat], to[seat]);
    }
    ++m_moves;
}

void Round::moveWhereSafe()
{
    for (Snake& snake : m_snakes) {
        const Cell to = snake.trail.ahead(snake.steering.next());
        snake.motion.rest();
        if (snake.isOnBoard && !snake.crash && isFree(to))
            advance(snake, snake.trail.ahead(snake.steering.advance()));
    }
    ++m_moves;
}

bool Round::markCrashes(std::span<const Cell> to)
{
    std::bitset<maxSeats> crashing;
    for (int seat = 0; seat < seats(); ++seat) {
        if (!isMoving(seat))
            continue;
        crashing[seat] = !isFree(to[seat]);
        for (int other = 0; other < seats(); ++other) {
            const bool headOn = to[seat] == to[other] || (to[seat] == head(other) && to[other] == head(seat));
            crashing[seat] = crashing[seat] || (other != seat && isMoving(other) && headOn);
        }
    }
    for (int seat = 0; seat < seats(); ++seat) {
        if (crashing[seat])
            m_snakes[seat].crash = to[seat];
    }
    return crashing.any();
}

void Round::stop(int seat)
{
    if (isMoving(seat))
        m_snakes[seat].crash = head(seat);
}

void Round::remove(int seat)
{
    m_snakes[seat].isOnBoard = false;
    m_changes.note(head(seat));
}

void Round::advance(Snake& snake, Cell to)
{
    Trail& trail = snake.trail;
    snake.motion.step(trail, snake.steering.heading(), growsNextMove());
    m_changes.note(trail.head());
    if (growsNextMove()) {
        trail.grow(to);
    } else {
        m_changes.note(trail.tail());
        trail.slide(to);
        m_changes.note(trail.tail());
    }
    m_changes.note(to);
}

bool Round::isFree(Cell cell) const
{
    return std::ranges::all_of(m_snakes, [&](const Snake& snake) {
        return !snake.trail.blocks(cell) || !snake.isOnBoard
            || (cell == snake.trail.tail() && !growsNextMove() && !snake.crash);
    });
}

int Round::movingCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_snakes, [](const Snake& snake) { return snake.isOnBoard && !snake.crash; }));
}

std::optional<int> Round::winner() const
{
    for (int seat = 0; seat < seats(); ++seat) {
        if (isMoving(seat) && movingCount() == 1)
            return seat;
    }
    return std::nullopt;
}

int Round::nearestRival(int seat) const
{
    return std::ranges::min(std::views::iota(0, seats()), {}, [&](int other) {
        const Cell gap = head(other) - head(seat);
        return std::pair(other == seat || !isMoving(other), std::abs(gap.x) + std::abs(gap.y));
    });
}

bool Round::isContested(Cell cell, int seat) const
{
    for (int other = 0; other < seats(); ++other) {
        if (other != seat && isMoving(other)
            && std::ranges::any_of(allDirections, [&](Direction side) { return ahead(other, side) == cell; }))
            return true;
    }
    return false;
}

Outcome Round::outcome() const
{
    if (const int moving = movingCount(); moving != 1)
        return moving == 0 ? Outcome::Draw : Outcome::Playing;
    return isMoving(0) ? Outcome::Won : Outcome::Lost;
}

void Round::inspect(Inspection& fields) const
{
    Cells heads;
    Inspection::Numbers lengths;
    Cells crashes;
    for (const Snake& snake : m_snakes) {
        heads.push_back(snake.trail.head());
        lengths.push_back(snake.isOnBoard ? snake.trail.length() : 0);
        if (snake.crash)
            crashes.push_back(*snake.crash);
        snake.trail.inspect(fields);
        snake.steering.inspect(fields);
    }
    fields.show("heads", heads);
    fields.show("lengths", lengths);
    fields.show("moves", m_moves);
    fields.show("crashes", crashes);
}

void Round::draw(TileBoard& board) const
{
    m_changes.refresh(board, [this](Cell cell) { return tileAt(cell); });
    for (int seat = 0; seat < seats(); ++seat)
        board.set(head(seat), tileAt(head(seat))); // The eyes turn before the snake does.
}

Point Round::drawMotion(int seat, int percent, Frame& frame) const
{
    return m_snakes[seat].motion.draw(trail(seat), lookOf(seat), percent, frame);
}

Tile Round::lookOf(int seat) const
{
    Tile look = partyBody(seat);
    look.facing = sideOf(crash(seat) ? steering(seat).heading() : steering(seat).next());
    return look;
}

Tile Round::tileAt(Cell cell) const
{
    for (int seat = 0; seat < seats(); ++seat) {
        if (isOnBoard(seat) && trail(seat).isBody(cell))
            return trail(seat).tileAt(cell, lookOf(seat));
    }
    return trail(0).isBody(cell) ? Tile() : trail(0).tileAt(cell, {});
}

} // namespace quarters::blockade
