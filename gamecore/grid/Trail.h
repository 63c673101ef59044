// A snake and its board in one array of 16-bit values. Body cells count up from tail to head, and
// the tail finds its way by looking for the next number among its neighbours. There is no list of
// segments, and a move costs the same at any length.
#pragma once

#include "gamecore/game/Frame.h"
#include "gamecore/game/Inspection.h"
#include "gamecore/grid/Maze.h"

#include <cstdint>
#include <map>
#include <span>
#include <vector>

namespace quarters {

class Trail {
public:
    /// Every value below `wall` is a body cell, so a collision is one comparison. The count rolls
    /// over at `wall`, which is more than the cells of the largest arena: no number is there twice.
    static constexpr std::uint16_t wall = 0xfffd;
    static constexpr std::uint16_t fruit = 0xfffe;
    static constexpr std::uint16_t empty = 0xffff;
    static_assert(Arena::maxSide * Arena::maxSide < wall);

    /// One cell long.
    Trail(Maze maze, Cell start);
    Trail(const Arena& arena, const CellGrid& walls, Cell start) : Trail(Maze(arena, walls), start) {}

    /// The cells just outside the arena are walls.
    std::uint16_t at(Cell cell) const { return m_values[arena().slotOf(cell)]; }
    /// The value of every cell, in the order of Arena::slotOf().
    std::span<const std::uint16_t> values() const { return m_values; }
    bool blocks(Cell cell) const { return at(cell) <= wall; }
    bool isBody(Cell cell) const { return at(cell) < wall; }
    /// How far a body cell is from the tail.
    int placeFromTail(Cell cell) const { return (at(cell) - at(m_tail) + wall) % wall; }

    const Maze& maze() const { return m_maze; }
    const Arena& arena() const { return m_maze.arena(); }
    /// Where a move that way would put the head.
    Cell ahead(Direction direction) const { return m_maze.next(m_head, direction); }
    Cell head() const { return m_head; }
    Cell tail() const { return m_tail; }
    int length() const { return m_length; }

    /// Both put the head on a cell ahead() of it. When sliding, that may be the one the tail leaves.
    void grow(Cell to);
    void slide(Cell to);
    /// The head goes to a cell ahead() of it and leaves a gap where it was. The length stays the same.
    void skip(Cell to);
    /// Takes the last cell off the tail. The snake must be longer than its head.
    void shrink();
    bool isWall(Cell cell) const { return at(cell) == wall; }
    void setWall(Cell cell, bool isThere) { set(cell, isThere ? wall : empty); }
    /// For a new trail in a level whose walls and edges have changed since the start.
    void takeGroundFrom(const Trail& other);
    void setWraps(bool wraps) { m_maze.setWraps(wraps); }
    void placeFruit(Cell cell) { set(cell, fruit); }
    void removeFruit(Cell cell) { set(cell, empty); }

    /// From the tail to the head.
    Cells body() const;

    /// The picture of a cell. `look` gives the body's colour and pattern, and where the head faces.
    Tile tileAt(Cell cell, Tile look) const;
    /// What lies under a body or a fruit there.
    Tile floorAt(Cell cell) const;
    /// The picture of a cell as it would be without this snake.
    Tile groundAt(Cell cell) const { return isBody(cell) ? floorAt(cell) : tileAt(cell, {}); }
    void inspect(Inspection& fields) const { fields.hideEach("trail", m_values); }
    /// Adds a ring over each portal that the body is passing through.
    void drawPortalsInUse(Frame& frame) const;
    /// Adds the whole body as loose tiles.
    void drawLoosely(Frame& frame, Tile look) const;

    /// A number that differs between boards that look different at the start, when the body lies straight.
    /// It is never stored.
    std::uint64_t identity() const;

private:
    static std::uint16_t successor(std::uint16_t number)
    {
        return static_cast<std::uint16_t>((number + 1) % wall);
    }

    void set(Cell cell, std::uint16_t value) { m_values[arena().slotOf(cell)] = value; }
    /// Across any edge, because the body may have crossed one before a level made it solid.
    Cell besideBody(Cell cell, Direction direction) const
    {
        return Arena{arena().width, arena().height, true}.next(cell, direction);
    }
    Cell towardsHead(Cell cell) const;
    void moveTailTo(Cell cell);
    std::uint8_t linksAt(Cell cell) const;

    Maze m_maze;
    std::vector<std::uint16_t> m_values;
    std::map<std::uint16_t, Cell>
        m_afterGaps; ///< The cells at which the body goes on after a gap, by number.
    Cell m_head;
    Cell m_tail;
    int m_length = 1;
};

} // namespace quarters
