// The things of a designer's kinds that lie on a grid, and which cells they cover. GridWorld moves them and
// lets snakes touch them.
#pragma once

#include "gamecore/game/Frame.h"
#include "gamecore/game/Inspection.h"
#include "gamecore/grid/Arena.h"
#include "gamecore/logic/Program.h"

namespace quarters {

/// Every game on a grid has walls as its first built-in kind.
inline constexpr int wallKind = 0;

struct GridThing {
    enum class State : std::uint8_t {
        Present,
        Warning, ///< It is deadly, and shows where it will appear.
        Waiting, ///< It is solid, and a snake is in its way. It does not count as being there.
        Gone,
    };

    Cell cell; ///< Its top left.
    std::uint8_t kind = 0;
    State state = State::Present;
    std::uint8_t heading = 0; ///< Its place in logic::headings.
    std::uint8_t cameBy = 0;  ///< The heading of its last move, and the tick of that, for the picture.
    int movedAt = -ticksPerSecond;
    int age = 0;      ///< In steps of the logic's clock. It counts only where it matters.
    int progress = 0; ///< Towards its next move.

    bool isVisible() const { return state == State::Present || state == State::Warning; }
};

class GridThings {
public:
    GridThings() = default;
    /// The program outlives it. It also counts the walls, which lie in the snakes' trails.
    GridThings(const logic::Program& program, const Arena& arena, int walls);

    const Arena& arena() const { return m_arena; }
    void setWraps(bool wraps);
    const logic::Kind& kindOf(const GridThing& thing) const { return m_program->kinds[thing.kind]; }
    /// A thing keeps its place in this list until settle().
    const std::vector<GridThing>& all() const { return m_things; }
    int count(int kind) const { return m_counts[kind]; }
    void countWalls(int change) { m_counts[wallKind] += change; }

    // All of these are false in a level without things. The cell is in the arena.
    bool hasAny(Cell cell) const { return covers(Map::Any, cell); }
    /// Whether something lies there that players do not just pass over.
    bool isTaken(Cell cell) const { return covers(Map::Taken, cell); }
    bool isObstacle(Cell cell) const { return covers(Map::Obstacle, cell); }
    /// Deadly now or in a moment.
    bool isDeadly(Cell cell) const { return covers(Map::Deadly, cell); }
    bool hasWaitingWall(Cell cell) const { return covers(Map::WaitingWall, cell); }
    /// The cells in which a wall may be waiting for a snake to leave. Some may have been called off since.
    const Cells& waitingWalls() const { return m_waitingWalls; }
    void setWallWaiting(Cell cell, bool waits);
    /// The kind must have a `map`.
    bool has(int kind, Cell cell) const;
    bool covers(const GridThing& thing, Cell cell) const;
    /// Whether `holds` is true of every cell of a thing of that size there. Past a solid edge, those cells
    /// lie outside the arena.
    bool allCells(Cell corner, int size, auto holds) const
    {
        for (int y = 0; y < size; ++y) {
            for (int x = 0; x < size; ++x) {
                if (!holds(wrapped(corner + Cell{x, y})))
                    return false;
            }
        }
        return true;
    }
    Cell wrapped(Cell cell) const
    {
        if (!m_arena.wraps || m_arena.contains(cell))
            return cell;
        return {(cell.x + m_arena.width) % m_arena.width, (cell.y + m_arena.height) % m_arena.height};
    }

    /// Past the limit of things it does nothing.
    void add(int kind, Cell cell, GridThing::State state);
    void setState(int index, GridThing::State state);
    /// Moves that thing one cell along that heading.
    void shift(int index, int heading);
    /// For its heading, age and progress, which no map depends on.
    GridThing& edit(int index) { return m_things[index]; }
    void clear();
    /// Drops the things that have gone.
    void settle();

    /// Time passes in the picture, as it does in a puzzle even while nothing moves.
    void tickPicture(int ticks) { m_pictureTicks += ticks; }
    /// After the board has been laid out.
    void draw(Frame& frame) const;
    void inspect(Inspection& fields) const;
    std::size_t allocatedBytes() const
    {
        return m_things.size() * sizeof(GridThing) + m_maps.size() * sizeof(std::uint16_t);
    }

private:
    /// Each map counts, for every cell, the things of some sort that cover it. Those of single kinds follow.
    enum class Map : std::uint8_t { Any, Taken, Obstacle, Deadly, WaitingWall, FirstOfKind };

    std::size_t slotOf(int map, Cell cell) const
    {
        return static_cast<std::size_t>(map * m_arena.height + cell.y) * m_arena.width + cell.x;
    }
    bool covers(Map map, Cell cell) const
    {
        return !m_maps.empty() && m_maps[slotOf(static_cast<int>(map), cell)] > 0;
    }
    /// Enters the thing in the maps and counts, or with −1 takes it out.
    void enter(const GridThing& thing, int change);

    const logic::Program* m_program = nullptr;
    Arena m_arena;
    std::vector<GridThing> m_things;
    Cells m_waitingWalls;
    std::vector<std::uint16_t> m_maps;
    std::array<int, logic::maxKinds + logic::maxBuiltInKinds> m_counts{};
    int m_invented = 0; ///< How many there are, waiting or not.
    int m_gone = 0;
    int m_pictureTicks = 0;
};

} // namespace quarters
