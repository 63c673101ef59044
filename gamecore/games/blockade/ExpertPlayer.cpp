#include "gamecore/games/blockade/ExpertPlayer.h"

#include <cstdlib>

namespace quarters::blockade {

namespace {

/// The search knows no tails, so a cell counts as free if the tail will have left it before the
/// player can be there.
bool clearsInTime(const Blockade& game, const Trail& trail, Cell cell, Cell from)
{
    const int period = game.rules().growthPeriod;
    if (period == 1 || !trail.isBody(cell))
        return false;
    const int moves = std::abs(cell.x - from.x) + std::abs(cell.y - from.y);
    const int growths = (game.round().moves() % period + moves) / period;
    return trail.placeFromTail(cell) < moves - growths;
}

Position positionOf(const Blockade& game, int seat)
{
    const Round& round = game.round();
    const Cell head = round.head(seat);
    Position position{CellGrid(round.arena().width, round.arena().height), {head, round.head(rivalOf(seat))}};
    for (const int owner : bothSeats) {
        const Trail& trail = round.trail(owner);
        for (int y = 0; y < round.arena().height; ++y) {
            for (int x = 0; x < round.arena().width; ++x) {
                if (trail.blocks({x, y}) && !clearsInTime(game, trail, {x, y}, head))
                    position.taken.setFilled({x, y}, true);
            }
        }
    }
    return position;
}

} // namespace

void ExpertPlayer::act(const Blockade& game, Buttons& buttons)
{
    if (game.round().outcome() != Outcome::Playing)
        return;
    int budget = 250'000; // About a millisecond.
    if (const std::pair now(game.status().level, game.round().moves()); now != m_considered) {
        m_considered = now;
        consider(game);
        budget -= 2 * game.rules().width * game.rules().height; // Looking over the arena took time too.
    }
    const StopTest isSpent = [budget](std::int64_t steps) { return steps >= budget; };
    m_amongPortals ? m_amongPortals->think(isSpent) : m_expert.think(isSpent);
    if (game.movesNextTick())
        buttons.tap(m_amongPortals ? m_amongPortals->choice() : m_expert.choice());
}

void ExpertPlayer::consider(const Blockade& game)
{
    const Round& round = game.round();
    const Direction heading = round.steering(m_seat).heading();
    Position position = positionOf(game, m_seat);
    if (round.maze().hasPortals()) {
        if (!m_amongPortals)
            m_amongPortals.emplace(round.maze(), m_seed);
        m_amongPortals->consider(position, heading);
    } else {
        position.taken.setFilled(round.head(m_seat) - offset(heading), true); // No snake can reverse.
        m_expert.consider(position);
    }
}

} // namespace quarters::blockade
