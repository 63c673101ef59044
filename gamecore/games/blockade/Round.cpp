#include "gamecore/games/blockade/Round.h"

#include <algorithm>

namespace quarters::blockade {

namespace {

std::array<Trail, 2> trailsAtTheStart(const Rules& rules)
{
    const Maze maze = rules.maze();
    return {Trail(maze, rules.start(0)), Trail(maze, rules.start(1))};
}

} // namespace

Round::Round(const Rules& rules)
    : m_growthPeriod(rules.growthPeriod)
    , m_trails(trailsAtTheStart(rules))
    , m_steerings{Steering(rules.startHeading(0)), Steering(rules.startHeading(1))}
    , m_changes(Hash().add(m_trails[0].identity()).add(head(1).x).add(head(1).y).value())
{
}

void Round::move()
{
    std::array<Cell, 2> to;
    for (const int seat : bothSeats)
        to[seat] = ahead(seat, m_steerings[seat].advance());

    const bool headOn = to[0] == to[1] || (to[0] == head(1) && to[1] == head(0));
    for (const int seat : bothSeats) {
        if (headOn || !isFree(to[seat]))
            m_crashes[seat] = to[seat];
    }
    if (outcome() != Outcome::Playing)
        return;

    for (const int seat : bothSeats)
        advance(m_trails[seat], to[seat]);
    ++m_moves;
}

void Round::advance(Trail& trail, Cell to)
{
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
    return std::ranges::all_of(m_trails, [&](const Trail& trail) {
        return !trail.blocks(cell) || (cell == trail.tail() && !growsNextMove());
    });
}

Outcome Round::outcome() const
{
    if (m_crashes[0])
        return m_crashes[1] ? Outcome::Draw : Outcome::Lost;
    return m_crashes[1] ? Outcome::Won : Outcome::Playing;
}

void Round::inspect(Inspection& fields) const
{
    Cells crashes;
    for (const int seat : bothSeats) {
        if (m_crashes[seat])
            crashes.push_back(*m_crashes[seat]);
        m_trails[seat].inspect(fields);
        m_steerings[seat].inspect(fields);
    }
    fields.show("heads", Cells{head(0), head(1)});
    fields.show("lengths", Inspection::Numbers{m_trails[0].length(), m_trails[1].length()});
    fields.show("moves", m_moves);
    fields.show("crashes", crashes);
}

void Round::draw(TileBoard& board) const
{
    m_changes.refresh(board, [this](Cell cell) { return tileAt(cell); });
    for (const int seat : bothSeats)
        board.set(head(seat), tileAt(head(seat))); // The eyes turn before the snake does.
}

Tile Round::tileAt(Cell cell) const
{
    const int seat = m_trails[1].isBody(cell) ? 1 : 0;
    const Direction facing = m_crashes[seat] ? m_steerings[seat].heading() : m_steerings[seat].next();
    return m_trails[seat].tileAt(cell,
                                 {.color = colorOf(seat), .facing = sideOf(facing), .patterned = seat == 1});
}

} // namespace quarters::blockade
