// Chooses where the next piece goes. Where spins, chains or a puzzle call for it, it searches ahead;
// otherwise one look at each placement is enough, and far quicker.
#pragma once

#include "gamecore/games/tetris/Route.h"
#include "gamecore/games/tetris/Tetris.h"
#include "gamecore/games/tetris/search/Beam.h"

#include <optional>

namespace quarters::tetris {

/// How many steps of search these rules are worth for each piece. 0 for none.
int effortCalledFor(const Rules& rules);

/// The best placement of the piece in play from where it is, or of the one that Hold would bring in.
Target quickChoiceFor(const Tetris& game, std::uint64_t style = 0);

class Planner {
public:
    /// Rivals are dealt the same pieces, so players who judged alike would build the same stack for ever.
    /// Each style rates placements a little differently. Style 0 rates them as tuned.
    explicit Planner(std::uint64_t style = 0) : m_style(style) {}

    void begin(const Tetris& game, int effort, int previews = Rules::maxPreviews);
    /// Searches for at most that many steps.
    void think(int steps);
    Target choice(const Tetris& game) const;

private:
    std::uint64_t m_style;
    std::optional<search::Beam> m_beam;
    int m_effort = 0;
    int m_spent = 0;
};

/// The expert's choice, found in one call and not over several ticks.
Target adviceFor(const Tetris& game);

} // namespace quarters::tetris
