// All that a game tells the solver: which moves are worth trying, and how to recognise a position.
#pragma once

#include <memory>

namespace quarters {

class ActionGuide;
class PuzzleGuide;
struct Setup;

struct SolverGuide {
    /// Gives null for a level that cannot be searched exactly. It is null itself in a game that has no
    /// others.
    std::unique_ptr<PuzzleGuide> (*puzzles)(const Setup& setup) = nullptr;
    std::unique_ptr<ActionGuide> (*action)(const Setup& setup) = nullptr;
};

} // namespace quarters
