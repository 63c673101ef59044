// Where several snakes start on any arena, so that each has as much ground of its own as the others.
// Replays hold no starts, so what this gives for a level never changes.
#pragma once

#include "gamecore/grid/Maze.h"
#include "gamecore/rules/StartCell.h"

#include <vector>

namespace quarters {

struct Start {
    Cell cell;
    Direction heading = Direction::Right;

    friend bool operator==(const Start&, const Start&) = default;
};

/// One for each seat, or fewer where there is no room. The given starts, each on the arena, stay as they are.
/// The rest stand in a ring, clockwise from the top left, on ground that is joined to the first.
std::vector<Start> fairStarts(const Maze& maze, const Starts& given, int seats);

/// The starts before they are evened out. Evening out is slow, and never moves one to another stretch of
/// floor.
std::vector<Start> roughStarts(const Maze& maze, const Starts& given, int seats);

/// For each start, how many cells it reaches before any other does.
std::vector<int> groundOfEach(const Maze& maze, const Cells& starts);

/// Reports starts that are shared or in a wall, and an arena that lacks the room for that many.
Problems checkStarts(const Maze& maze, const Starts& given, int seats);

} // namespace quarters
