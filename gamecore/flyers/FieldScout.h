// What the solver's guides for Asteroids and Space Invaders share.
#pragma once

#include "gamecore/flyers/FieldLogic.h"
#include "gamecore/flyers/SharedRules.h"
#include "gamecore/game/ActionGuide.h"

namespace quarters::flyers {

/// How long each move of a shooter lasts.
inline constexpr int ticksPerChoice = 24;
/// A shot that is on its way to something wanted is worth nearly as much as its hit.
inline constexpr int worthOfASureShot = 4 * Sight::step / 5;

Aims aimsOfShooter(const WaveGoal& goal, int sides);
/// Whether it brings the win nearer to shoot the game's own foes.
bool wantsFoesGone(const Aims& aims);

/// Fills in the things. Those that hold up a wave count as work that is left.
void lookAtField(const FieldLogic& logic, const Aims& aims, Sight& sight);

/// Puts the moves after the first in a random order, and keeps as many as the breadth allows.
void keepSomeMoves(std::vector<ActionMove>& moves, int breadth, Random& random);

/// No less than the things take in memory.
std::size_t bytesOfThings(const FieldLogic& logic);

/// Finds the way round whatever is solid or deadly. It keeps its memory between runs.
class FieldScout {
public:
    /// In cells, to the nearest thing that is wanted. There is none if no such thing can be reached.
    std::optional<int> distanceFrom(Cell start, const FieldLogic& logic, const Sight& sight);

private:
    enum class Mark : std::uint8_t { Open, Closed, Wanted };

    std::vector<Mark> m_marks;
    std::vector<std::pair<Cell, int>> m_steps;
};

} // namespace quarters::flyers
