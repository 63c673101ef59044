// Keeps the score under one of the three systems, with the chains that modern scoring rewards.
#pragma once

#include "gamecore/game/Inspection.h"
#include "gamecore/games/tetris/Rules.h"
#include "gamecore/games/tetris/Turning.h"

#include <algorithm>

namespace quarters::tetris {

/// What locking a piece achieved.
struct Clear {
    int lines = 0;
    Spin spin = Spin::None;
    bool perfect = false; ///< It left the well empty.

    // Scorer fills in the rest.
    bool backToBack = false;
    int combo = 0; ///< 1 for the second piece in a row that clears.
    std::int64_t points = 0;

    bool isDifficult() const { return lines == 4 || (lines > 0 && spin != Spin::None); }
};

class Scorer {
public:
    explicit Scorer(Scoring scoring) : m_scoring(scoring) {}

    std::int64_t score() const { return m_score; }

    // Only modern scoring uses these.
    int clearsInARow() const { return m_clearsInARow; }
    bool lastWasDifficult() const { return m_lastWasDifficult; }

    void softDrop(int rows) { m_score += m_scoring == Scoring::Flat ? 0 : rows; }
    void hardDrop(int rows) { m_score += m_scoring == Scoring::Modern ? 2 * rows : 0; }
    /// For a level's things and sentences, which may take points away.
    void add(int points)
    {
        m_score = std::clamp<std::int64_t>(m_score + points, 0,
                                           std::max<std::int64_t>(m_score, logic::counterLimit));
    }
    /// Called for every piece. Gives the clear as this system sees it: without what earns nothing.
    Clear award(Clear clear, int level);

    void inspect(Inspection& fields) const { fields.hide("chains", m_clearsInARow, m_lastWasDifficult); }

private:
    Clear withChains(Clear clear);

    Scoring m_scoring;
    std::int64_t m_score = 0;
    int m_clearsInARow = 0;
    bool m_lastWasDifficult = false;
};

} // namespace quarters::tetris
