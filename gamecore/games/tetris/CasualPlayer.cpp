#include "gamecore/games/tetris/CasualPlayer.h"

#include "gamecore/games/tetris/PlacementRating.h"

#include <limits>

namespace quarters::tetris {

void CasualPlayer::act(const Tetris& game, Buttons& buttons)
{
    if (m_pieceNumber != game.pieceNumber()) {
        m_pieceNumber = game.pieceNumber();
        plan(game);
        m_wait = m_clumsiness * m_random.between(ticksFromMs(250), ticksFromMs(550));
    }
    if (--m_wait > 0)
        return;

    buttons.tap(m_route.front());
    if (m_route.size() > 1)
        m_route.erase(m_route.begin());
    m_wait = m_clumsiness * m_random.between(ticksFromMs(110), ticksFromMs(200));
}

void CasualPlayer::plan(const Tetris& game)
{
    const int misjudgement = 3000 * m_clumsiness * m_clumsiness;
    const int piecesPerSlip = 20 / m_clumsiness;

    const auto& placements
        = m_placements.find(game.well(), game.piece(), {.kicks = game.rules().kicks, .tucks = false});
    const Placement* choice = &placements.front();
    int best = std::numeric_limits<int>::min();
    for (const Placement& placement : placements) {
        const int value = appraise(game.well(), placement.piece, Aim::Survive) + m_random.below(misjudgement);
        if (value > best) {
            best = value;
            choice = &placement;
        }
    }
    m_route = m_placements.routeTo(*choice);
    if (m_random.chance(1, piecesPerSlip))
        m_route.insert(m_route.end() - 1, m_random.chance(1, 2) ? Key::Left : Key::Right);
}

} // namespace quarters::tetris
