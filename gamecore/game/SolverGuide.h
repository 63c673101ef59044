// All that a game tells the solver: which moves are worth trying, and how to recognise a position.
#pragma once

namespace quarters {

class ActionGuide;
class PuzzleGuide;

struct SolverGuide {
    const PuzzleGuide* puzzles = nullptr; ///< Null if none of the game's levels can be searched exactly.
    const ActionGuide* action = nullptr;
};

} // namespace quarters
