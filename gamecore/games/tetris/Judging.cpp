// When a game of Tetris is over, and how.
#include "gamecore/games/tetris/Effects.h"
#include "gamecore/games/tetris/Tetris.h"

#include <algorithm>

namespace quarters::tetris {

bool Tetris::isTaskDone() const
{
    return (rules().goalLines > 0 && m_lines >= rules().goalLines)
        || (rules().goalSpins > 0 && m_spins >= rules().goalSpins) || (rules().isDig() && rowsToDig() == 0);
}

bool Tetris::toppedOut(const Piece& piece, const std::vector<int>& clearedRows) const
{
    // The rows that a piece clears take what is left of it down with them.
    const auto cleared = static_cast<int>(clearedRows.size());
    const bool isGone = cleared > piece.bottom() - piece.top();
    if (rules().topOut == TopOut::TopRow)
        return !isGone && piece.top() + cleared <= 0;
    return cleared == 0 && piece.bottom() < 0;
}

/// A sentence's win or loss counts before the game's own, and the limits count last.
Outcome Tetris::verdict() const
{
    if (m_stop == Stop::TooManyFaults || m_logic.interpreter.losers().any())
        return Outcome::Lost;
    if (m_stop == Stop::TaskDone || isWonBySentence())
        return Outcome::Won;
    if (m_stop == Stop::ToppedOut)
        return Outcome::Lost;
    return m_stop == Stop::NoMorePieces ? m_goal.outcomeAtLimit() : m_goal.outcome(false);
}

void Tetris::judge(Events& events)
{
    if (m_outcome != Outcome::Playing)
        return;
    m_outcome = verdict();
    if (m_outcome == Outcome::Lost && m_stop == Stop::ToppedOut) {
        const Cell highest{piece().cells().front().x, std::max(0, piece().top())};
        events.death(Layout(rules()).areaOf(highest).center());
    }
    if (m_outcome != Outcome::Playing)
        markTheEnd(m_outcome, Layout(rules()), events);
}

} // namespace quarters::tetris
