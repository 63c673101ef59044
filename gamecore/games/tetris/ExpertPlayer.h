// The Tetris players that think ahead. The weaker ones see fewer pieces, take longer, and now and then drop a
// piece one column off.
#pragma once

#include "gamecore/games/tetris/PieceSteering.h"
#include "gamecore/games/tetris/Planner.h"

#include <limits>

namespace quarters::tetris {

struct Skill {
    int previews = Rules::maxPreviews;
    int mostEffort = std::numeric_limits<int>::max();
    int thinkingTicks = 0; ///< It thinks at least this long about each piece.
    int ticksPerPress = 3;
    int piecesPerSlip = 0; ///< With 0 it never slips, and can hurry.

    static constexpr Skill skilled() { return {1, 6, 16, 7, 60}; }
    static constexpr Skill master() { return {3, 60, 9, 5, 150}; }
};

class ExpertPlayer {
public:
    ExpertPlayer(int /*seat*/, std::uint64_t seed, Skill skill = {})
        : m_skill(skill)
        , m_random(seed)
        , m_steering(skill.ticksPerPress, skill.piecesPerSlip == 0)
    {
    }

    void act(const Tetris& game, Buttons& buttons);

    /// Where it means to put the next piece that locks.
    const Piece& target() const { return m_steering.target().piece; }

private:
    void beginThinking(const Tetris& game);
    Target withSlip(const Tetris& game, Target target);

    Skill m_skill;
    Random m_random;
    PieceSteering m_steering;
    Planner m_planner;
    std::int64_t m_turnNumber = -1;
    std::optional<int> m_thinkingTicksLeft;
};

} // namespace quarters::tetris
