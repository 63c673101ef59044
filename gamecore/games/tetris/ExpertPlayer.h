// The Tetris players that think ahead. The weaker ones see fewer pieces, take longer, and now and then drop a
// piece one column off.
#pragma once

#include "gamecore/games/tetris/PieceSteering.h"
#include "gamecore/games/tetris/Planner.h"

#include <limits>

namespace quarters::tetris {

/// How well a player chooses.
struct Skill {
    int previews = Rules::maxPreviews;
    int mostEffort = std::numeric_limits<int>::max();
    int piecesPerSlip = 0; ///< With 0 it never slips, and can hurry.
};

/// How fast it plays.
struct Pace {
    int thinkingTicks = 0; ///< It thinks at least this long about each piece.
    int ticksPerPress = 3;
};

class ExpertPlayer {
public:
    ExpertPlayer(int /*seat*/, std::uint64_t seed, Skill skill = {}, Pace pace = {})
        : m_skill(skill)
        , m_pace(pace)
        , m_random(seed)
        , m_steering(pace.ticksPerPress, skill.piecesPerSlip == 0)
    {
    }

    void act(const Tetris& game, Buttons& buttons);

    /// Where it means to put the next piece that locks.
    const Piece& target() const { return m_steering.target().piece; }

private:
    void beginThinking(const Tetris& game);
    Target withSlip(const Tetris& game, Target target);

    Skill m_skill;
    Pace m_pace;
    Random m_random;
    PieceSteering m_steering;
    Planner m_planner;
    std::int64_t m_turnNumber = -1;
    std::optional<int> m_thinkingTicksLeft;
};

} // namespace quarters::tetris
