#include "gamecore/games/snake/FruitCells.h"

#include "gamecore/grid/FloodFill.h"

#include <algorithm>

namespace quarters::snake {

FruitCells::FruitCells(const Rules& rules) : m_plots(rules.reachableCells())
{
    m_room = static_cast<int>(m_plots.size());
    const Maze maze = rules.maze();
    Cells exits;
    std::ranges::copy_if(m_plots, std::back_inserter(exits),
                         [&](Cell cell) { return portal::isExit(rules.walls.at(cell)); });
    std::erase_if(m_plots, [&](Cell cell) { return rules.walls.isFilled(cell); });

    // A fruit that was left behind a one-way portal would lie there for ever.
    Cells neverLeftBehind = m_plots;
    FloodFill onwards;
    for (const Cell exit : exits) {
        onwards.run(maze, exit, [&](Cell cell) { return !maze.isWall(cell); });
        std::erase_if(neverLeftBehind,
                      [&](Cell cell) { return onwards.distanceTo(cell) == FloodFill::unreached; });
    }
    if (!neverLeftBehind.empty())
        m_plots = std::move(neverLeftBehind);
}

std::optional<Cell> FruitCells::pickCell(const std::function<bool(Cell)>& isEmpty, Random& random) const
{
    if (std::ranges::none_of(m_plots, isEmpty))
        return std::nullopt;

    // Guessing is quickest until the board is nearly full; counting bounds the time when it is.
    constexpr int guesses = 16;
    for (int guess = 0; guess < guesses; ++guess) {
        if (const Cell cell = random.pick(m_plots); isEmpty(cell))
            return cell;
    }
    int toSkip = random.below(static_cast<int>(std::ranges::count_if(m_plots, isEmpty)));
    return *std::ranges::find_if(m_plots, [&](Cell cell) { return isEmpty(cell) && toSkip-- == 0; });
}

} // namespace quarters::snake
