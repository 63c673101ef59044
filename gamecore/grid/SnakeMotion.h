// How a snake looks between two moves: its head and tail glide into the cells that the trail already has them
// in, and what it eats passes down its body. It is only for the picture, and in no hash.
#pragma once

#include "gamecore/grid/Trail.h"

#include <array>

namespace quarters {

class SnakeMotion {
public:
    /// For a snake that lies straight.
    explicit SnakeMotion(Direction heading = Direction::Up) : m_head{{}, heading, heading}, m_tail(m_head) {}

    /// Just before the trail's head moves that way.
    void step(const Trail& trail, Direction way, bool grows);
    /// Call it after step(), if the head has found a fruit there.
    void swallow(Cell cell);
    /// Where the head was before the last step.
    Cell lastCellOfHead() const { return m_head.cell; }
    /// A move is due. Unless a step follows, the snake stands in its cells.
    void rest() { m_isGliding = false; }

    /// Over a board that has the trail, if the frame shows motion. `percent` is how far the move has come,
    /// and `look` is as for Trail::tileAt(). Gives where the head is.
    Point draw(const Trail& trail, Tile look, int percent, Frame& frame) const;
    /// All of it as loose tiles.
    void drawLoosely(const Trail& trail, Tile look, int percent, Frame& frame) const;

private:
    /// The cell that an end of the snake left last, with the ways by which it came and went.
    struct Passage {
        Cell cell;
        Direction in;
        Direction out;
    };
    struct Meal {
        Cell cell;
        int movesAgo = digested;
    };
    /// What takes the place of the trail's own tiles, and what lies over them.
    struct Pose {
        std::vector<std::pair<Cell, Tile>> cells;
        std::vector<LooseTile> tiles;
    };

    static constexpr int digested = 7;

    Pose poseOf(const Trail& trail, Tile look, int percent, const TileBoard& board) const;
    void poseBody(const Trail& trail, Tile look, int parts, const TileBoard& board, Pose& pose) const;
    void poseMeals(const Trail& trail, Tile look, int percent, const TileBoard& board, Pose& pose) const;
    void poseHead(const Trail& trail, Tile look, int percent, const TileBoard& board, Pose& pose) const;

    Passage m_head;
    Passage m_tail;
    std::array<Meal, 3> m_meals{}; ///< The last first.
    bool m_isGliding = false;
    bool m_tailGlides = true; ///< It does not while the snake grows, or when it jumps a gap.
};

} // namespace quarters
