// One-way lanes on which a snake can always fill the board.
//
// Rows run left and right by turns, and columns up and down, so each cell has two exits. The board
// falls into 2×2 blocks, and each cell lies between the middle of its block and a corner where blocks
// meet. Think of a post at each of those points: a snake has middles on one hand and corners on the
// other, and every move passes from one post to the next on one hand.
//
// As long as the posts that the body touches form no ring on either hand, they can be completed to a
// spanning tree, and the way round that tree visits every cell. So a move is safe if the new post is
// untouched, or if the snake returns to it the way it left. The whole border counts as one post.
#pragma once

#include "gamecore/grid/Arena.h"

#include <array>
#include <vector>

namespace quarters::snake {

class Lanes {
public:
    static constexpr int none = -1;

    /// Cells and posts are known by their numbers.
    struct Exit {
        Direction direction = Direction::Up;
        int to = none;       ///< None at the edge of the board.
        int post = none;     ///< The post that the move comes to; none along the border.
        int oncoming = none; ///< The cell from which a snake leaves that post the opposite way.
    };

    /// The width and the height are even.
    Lanes(const Arena& arena, bool evenRowsRunRight);

    int cellCount() const { return static_cast<int>(m_exits.size()); }
    int postCount() const { return cellCount() / 2 + 1; }
    bool isMiddle(int post) const { return post < cellCount() / 4; }
    int numberOf(Cell cell) const { return cell.y * m_arena.width + cell.x; }
    Cell cellAt(int number) const { return {number % m_arena.width, number / m_arena.width}; }

    const std::array<Exit, 2>& exits(int cell) const { return m_exits[cell]; }
    /// The two posts beside a cell: the middle of its block, and a corner.
    const std::array<int, 2>& posts(int cell) const { return m_posts[cell]; }

private:
    std::array<int, 2> postsBeside(Cell cell) const;

    Arena m_arena;
    std::vector<std::array<Exit, 2>> m_exits;
    std::vector<std::array<int, 2>> m_posts;
};

} // namespace quarters::snake
