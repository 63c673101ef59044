#include "gamecore/solver/exact/MovePlayer.h"

#include "gamecore/game/SolverGuide.h"

#include <algorithm>

namespace quarters::solver {

std::unique_ptr<PuzzleGuide> puzzleGuideFor(const Setup& setup)
{
    const SolverGuide* guide = setup.game->solverGuide;
    return guide != nullptr && guide->puzzles != nullptr ? guide->puzzles(setup) : nullptr;
}

Position positionIn(const Match& match, PuzzleGuide& guide)
{
    Position position;
    if (!match.isOver())
        guide.writePosition(match.game(), position);
    return position;
}

bool hasFired(const Match& match, std::optional<int> sentence)
{
    return sentence && std::ranges::any_of(match.lastEvents().firings, [&](const SentenceFired& fired) {
               return fired.sentence == *sentence && fired.seats[0];
           });
}

bool MovePlayer::play(const PuzzleMove& move, Match& match, Replay* record)
{
    m_input.clear();
    std::ranges::copy(match.releases(0), std::back_inserter(m_input));
    Buttons buttons(0, m_input);
    for (const Taps& taps : move.taps) {
        for (int time = 0; time < taps.times; ++time)
            buttons.tap(taps.button);
    }
    for (int tick = 0; tick <= move.ticksAfter; ++tick) {
        match.step(m_input);
        m_input.clear();
        if (record != nullptr)
            record->record(match);
        if (hasFired(match, m_bannedSentence))
            return false;
    }
    return true;
}

} // namespace quarters::solver
