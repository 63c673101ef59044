#include "gamecore/games/blockade/ExpertPlayer.h"

namespace quarters::blockade {

namespace {

/// The search knows no tails, so a cell counts as free if the tail will have left it before the
/// player can be there.
bool clearsInTime(const Blockade& game, const Trail& trail, Cell cell, Cell from)
{
    const int period = game.rules().growthPeriod;
    if (period == 1 || !trail.isBody(cell))
        return false;
    const int moves = stepsBetween(cell, from);
    const int growths = (game.round().moves() % period + moves) / period;
    return trail.placeFromTail(cell) < moves - growths;
}

/// The search knows one rival. The others' snakes are walls to it.
Position positionOf(const Blockade& game, int seat, int rival)
{
    const Round& round = game.round();
    const Cell head = round.head(seat);
    Position position{CellGrid(round.arena().width, round.arena().height), {head, round.head(rival)}};
    for (int owner = 0; owner < round.seats(); ++owner) {
        const Trail& trail = round.trail(owner);
        for (int y = 0; y < round.arena().height && round.snakes()[owner].isOnBoard(); ++y) {
            for (int x = 0; x < round.arena().width; ++x) {
                if (trail.blocks({x, y})
                    && !(round.isMoving(owner) && clearsInTime(game, trail, {x, y}, head)))
                    position.taken.setFilled({x, y}, true);
            }
        }
    }
    return position;
}

/// The rivals that the snake can still meet. In a duel the search finds that out for itself.
std::vector<int> rivalsInReach(const Round& round, int seat, FloodFill& reach)
{
    if (round.movingCount() == 2)
        return {round.nearestRival(seat)};
    reach.run(round.maze(), round.head(seat), [&](Cell cell) { return round.isFree(cell); });
    std::vector<int> rivals;
    for (int other = 0; other < round.seats(); ++other) {
        if (other != seat && round.isMoving(other) && std::ranges::any_of(allDirections, [&](Direction side) {
                const int distance = reach.distanceTo(round.ahead(other, side));
                return distance > 0 && distance != FloodFill::unreached;
            }))
            rivals.push_back(other);
    }
    return rivals;
}

/// In a crowd, a fight with one rival only helps the rest. So the snake goes where it keeps the most ground.
Direction roomiestWay(const Round& round, int seat, Territory& territory, Random& random)
{
    Cells heads{Cell()};
    for (int other = 0; other < round.seats(); ++other) {
        for (const Direction side : allDirections) {
            if (other != seat && round.isMoving(other) && round.isFree(round.ahead(other, side)))
                heads.push_back(round.ahead(other, side));
        }
    }
    const Direction ahead = round.steering(seat).heading();
    return std::ranges::max({ahead, turnedLeft(ahead), turnedRight(ahead)}, {}, [&](Direction way) {
        heads.front() = round.ahead(seat, way);
        if (!round.isFree(heads.front()))
            return std::pair(-1, 0);
        const auto isFree = [&](Cell cell) { return round.isFree(cell); };
        territory.share(round.maze(), heads, isFree);
        const auto exits = std::ranges::count_if(
            allDirections, [&](Direction side) { return isFree(round.maze().next(heads.front(), side)); });
        // Without a little noise, experts on a fair arena would mirror each other into a draw.
        const int ground = territory.sizes().front();
        return std::pair(ground + random.below(1 + ground / 40),
                         -static_cast<int>(exits)); // Keeping to the walls wastes the least.
    });
}

} // namespace

void ExpertPlayer::act(const Blockade& game, Buttons& buttons)
{
    const Round& round = game.round();
    if (round.isOver() || !round.isMoving(m_seat))
        return;
    int budget = 250'000 / (round.movingCount() - 1); // In a duel this takes about a millisecond.
    if (const std::pair now(game.status().level, round.moves()); now != m_considered) {
        m_considered = now;
        consider(game);
        budget -= 2 * game.rules().width * game.rules().height; // Looking over the arena took time too.
    }
    if (m_wayInACrowd) {
        if (game.movesNextTick())
            buttons.tap(*m_wayInACrowd);
        return;
    }
    const StopTest isSpent = [budget](std::int64_t steps) { return steps >= budget; };
    m_mazeSearch ? m_mazeSearch->think(isSpent) : m_expert.think(isSpent);
    if (game.movesNextTick())
        buttons.tap(m_mazeSearch ? m_mazeSearch->choice() : m_expert.choice());
}

void ExpertPlayer::consider(const Blockade& game)
{
    const Round& round = game.round();
    const Direction heading = round.steering(m_seat).heading();
    const std::vector<int> rivals = rivalsInReach(round, m_seat, m_reach);
    m_wayInACrowd.reset();
    if (rivals.size() > 1) {
        m_wayInACrowd = roomiestWay(round, m_seat, m_territory, m_random);
        return;
    }
    Position position
        = positionOf(game, m_seat, rivals.empty() ? round.nearestRival(m_seat) : rivals.front());
    if (round.maze().hasPortals()) {
        if (!m_mazeSearch)
            m_mazeSearch.emplace(round.maze(), m_seed);
        m_mazeSearch->consider(position, heading);
    } else {
        position.taken.setFilled(round.head(m_seat) - offset(heading), true); // No snake can reverse.
        m_expert.consider(position);
    }
}

} // namespace quarters::blockade
