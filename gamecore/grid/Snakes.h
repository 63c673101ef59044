// The snakes on one board: how they move, which of them crash, and their picture.
#pragma once

#include "gamecore/game/Events.h"
#include "gamecore/game/Input.h"
#include "gamecore/grid/ChangeLog.h"
#include "gamecore/grid/GridSnake.h"

#include <concepts>

namespace quarters {

/// In the units of the frame.
inline constexpr int gridCellSize = 10;

constexpr Point centerOfCell(Cell cell)
{
    return {cell.x * gridCellSize + gridCellSize / 2, cell.y * gridCellSize + gridCellSize / 2};
}

/// A game that keeps more about each snake derives its own from GridSnake.
template <std::derived_from<GridSnake> Snake>
class Snakes {
public:
    /// Adds the snake of the next seat.
    void add(Snake snake)
    {
        m_changes.identifyBy(snake.trail.identity());
        m_changes.identifyBy(static_cast<std::uint64_t>(snake.look.color)); // It depends on the teams.
        m_snakes.push_back(std::move(snake));
    }

    int seats() const { return static_cast<int>(m_snakes.size()); }
    Snake& operator[](int seat) { return m_snakes[seat]; }
    const Snake& operator[](int seat) const { return m_snakes[seat]; }
    auto begin() { return m_snakes.begin(); }
    auto end() { return m_snakes.end(); }
    auto begin() const { return m_snakes.begin(); }
    auto end() const { return m_snakes.end(); }
    const Maze& maze() const { return m_snakes.front().trail.maze(); }

    /// Whether the body of another snake is in that seat's way there.
    bool isAnothers(int seat, Cell cell) const
    {
        return anyRival(seat, [cell](const Snake& rival) { return rival.trail.isBody(cell); });
    }

    /// Whether another head could enter that cell on its next move.
    bool isContested(int seat, Cell cell) const
    {
        return anyRival(seat,
                        [cell](const Snake& rival) { return !rival.hasCrashed() && rival.isNextTo(cell); });
    }

    /// Which of the movers crash if all go to their targets at once. The tails of those that grow stay.
    /// Those that skip leave the cells of their heads.
    SeatSet crashesAmong(SeatSet movers, SeatSet growers, SeatSet skippers = {}) const
    {
        std::array<Cell, maxSeats> to;
        for (int seat = 0; seat < seats(); ++seat)
            to[seat] = movers[seat] ? m_snakes[seat].target() : Cell();

        SeatSet crashing;
        for (int seat = 0; seat < seats(); ++seat) {
            for (int other = 0; other < seats() && movers[seat]; ++other) {
                if (other != seat && !canCollide(seat, other))
                    continue;
                const bool swapCells = to[seat] == headOf(other) && to[other] == headOf(seat);
                const bool headOn = other != seat && movers[other] && (to[seat] == to[other] || swapCells);
                const bool hits = m_snakes[other].blocks(to[seat], movers[other] && !growers[other])
                    && !(movers[other] && skippers[other] && to[seat] == headOf(other));
                if (headOn || hits)
                    crashing.set(seat);
            }
        }
        return crashing;
    }

    /// Puts the head on its target. Unless the snake grows, the tail follows.
    void move(int seat, bool grows)
    {
        Snake& snake = m_snakes[seat];
        Trail& trail = snake.trail;
        snake.motion.step(trail, snake.steering.heading(), grows);
        redraw(trail.head());
        if (grows) {
            trail.grow(snake.target());
        } else {
            redraw(trail.tail());
            trail.slide(snake.target());
            redraw(trail.tail());
        }
        redraw(trail.head());
    }

    /// Puts the head on its target, and leaves a gap where it was. The tail stays.
    void skip(int seat)
    {
        Snake& snake = m_snakes[seat];
        redraw(snake.motion.lastCellOfHead()); // The body now ends there.
        redraw(snake.trail.head());
        snake.motion.step(snake.trail, snake.steering.heading(), snake.trail.length() > 1);
        snake.trail.skip(snake.target());
        redraw(snake.trail.head());
    }

    void takeOff(int seat)
    {
        redrawBody(seat);
        m_snakes[seat].state = GridSnake::State::Absent;
    }

    /// Has the head bounce back from what it ran into.
    void showRecoil(int seat, Events& events) const
    {
        const Cell way = offset(m_snakes[seat].steering.heading());
        events.recoils.push_back({centerOfCell(headOf(seat)), {way.x, way.y}});
    }

    ChangeLog& changes() { return m_changes; }
    /// Notes that the cell looks different now.
    void redraw(Cell cell) { m_changes.note(cell); }
    void redrawBody(int seat)
    {
        for (const Cell part : m_snakes[seat].isOnBoard() ? m_snakes[seat].trail.body() : Cells())
            redraw(part);
    }

    /// Draws the arena and the snakes in their cells. `groundAt(cell)` gives the tile where there is no
    /// snake.
    void drawBoard(Frame& frame, auto groundAt) const
    {
        const auto tileAt = [&](Cell cell) -> Tile {
            const Snake* shown = nullptr;
            for (const Snake& snake : m_snakes) {
                if (snake.covers(cell) && (shown == nullptr || shown->isIntangible))
                    shown = &snake;
            }
            return shown != nullptr ? shown->trail.tileAt(cell, shown->facingLook()) : groundAt(cell);
        };
        const Arena& arena = maze().arena();
        frame.width = arena.width * gridCellSize;
        frame.height = arena.height * gridCellSize;
        frame.board.layOut({}, gridCellSize, arena.width, arena.height);
        frame.panels.push_back(
            {frame.board.area(), arena.wraps ? Panel::Edge::Open : Panel::Edge::Solid, Panel::Ground::Grid});
        m_changes.refresh(frame.board, tileAt);
        for (const Snake& snake : m_snakes) // A head turns its eyes without moving.
            frame.board.set(snake.trail.head(), tileAt(snake.trail.head()));
        maze().drawSigns(frame);
    }

    /// After drawBoard(), draws that snake on its way between cells. Its move has come `percent` far.
    void drawMotion(Frame& frame, int seat, int percent) const
    {
        const Snake& snake = m_snakes[seat];
        frame.seat(seat).focus = snake.motion.draw(snake.trail, snake.facingLook(), percent, frame);
        snake.trail.drawPortalsInUse(frame);
    }

    /// Draws the first snake faintly, over the picture of another game.
    void drawAsGhost(Frame& frame, int percent) const
    {
        constexpr int longest = 400; // More would hide the board, and each tile is compared in every frame.
        if (const Snake& own = m_snakes.front(); own.trail.length() <= longest)
            own.motion.drawLoosely(own.trail,
                                   {.facing = sideOf(own.steering.heading()), .opacity = ghostOpacity},
                                   percent, frame);
    }

    Cells heads() const
    {
        Cells cells;
        for (const Snake& snake : m_snakes)
            cells.push_back(snake.trail.head());
        return cells;
    }

    Inspection::Numbers lengths() const
    {
        Inspection::Numbers numbers;
        for (const Snake& snake : m_snakes)
            numbers.push_back(snake.isOnBoard() ? snake.trail.length() : 0);
        return numbers;
    }

private:
    Cell headOf(int seat) const { return m_snakes[seat].trail.head(); }

    bool canCollide(int seat, int other) const
    {
        const bool passesThrough = seat < seats() && m_snakes[seat].isIntangible;
        return m_snakes[other].isOnBoard() && !m_snakes[other].isIntangible && !passesThrough;
    }

    bool anyRival(int seat, auto holds) const
    {
        for (int other = 0; other < seats(); ++other) {
            if (other != seat && canCollide(seat, other) && holds(m_snakes[other]))
                return true;
        }
        return false;
    }

    std::vector<Snake> m_snakes;
    ChangeLog m_changes;
};

} // namespace quarters
