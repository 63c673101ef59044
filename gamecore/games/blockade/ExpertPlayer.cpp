#include "gamecore/games/blockade/ExpertPlayer.h"

namespace quarters::blockade {

namespace {

/// The search knows no tails, so a cell counts as free if the tail will have left it before the
/// player can be there.
bool clearsInTime(const Round& round, int owner, Cell cell, int seat)
{
    const Rider& rider = round.snakes()[owner];
    if (rider.habits.growthPeriod == 1 || !rider.isMoving() || !rider.trail.isBody(cell))
        return false;
    const int moves = round.arena().stepsBetween(cell, round.head(seat)) * rider.habits.movesPerSecond
        / round.snakes()[seat].habits.movesPerSecond;
    return rider.trail.placeFromTail(cell) < rider.cellsLeftIn(moves);
}

/// Fills the cells of the things that are solid or deadly, and those that the player had better keep off.
void addThings(const Round& round, CellGrid& taken)
{
    const CellGrid dangers = dangersAround(round.logic().things, round.arena());
    for (int y = 0; y < taken.height(); ++y) {
        for (int x = 0; x < taken.width(); ++x) {
            if (dangers.isFilled({x, y}) || round.logic().isHazard({x, y}))
                taken.setFilled({x, y}, true);
        }
    }
}

/// The search knows one rival. The others' snakes are walls to it.
Snapshot positionOf(const Round& round, int seat, int rival)
{
    const Cell head = round.head(seat);
    Snapshot position{CellGrid(round.arena().width, round.arena().height), {head, round.head(rival)}};
    for (int owner = 0; owner < round.seats(); ++owner) {
        const Trail& trail = round.trail(owner);
        for (int y = 0; y < round.arena().height && round.snakes()[owner].isOnBoard(); ++y) {
            for (int x = 0; x < round.arena().width; ++x) {
                if (trail.blocks({x, y}) && !clearsInTime(round, owner, {x, y}, seat))
                    position.taken.setFilled({x, y}, true);
            }
        }
    }
    if (round.logic().isActive())
        addThings(round, position.taken);
    return position;
}

/// The other snakes that this one can still meet. In a duel the search finds that out for itself.
std::vector<int> othersInReach(const Round& round, int seat, FloodFill& reach)
{
    if (round.movingCount() == 2)
        return {round.nearestRival(seat)};
    reach.run(round.maze(), round.head(seat), [&](Cell cell) { return round.isFree(cell); });
    std::vector<int> others;
    for (int other = 0; other < round.seats(); ++other) {
        if (other != seat && round.isMoving(other) && std::ranges::any_of(allDirections, [&](Direction side) {
                const int distance = reach.distanceTo(round.ahead(other, side));
                return distance > 0 && distance != FloodFill::unreached;
            }))
            others.push_back(other);
    }
    return others;
}

/// In a crowd, a fight with one rival only helps the rest. So the snake goes where it keeps the most ground.
/// Its team-mates' ground counts too, and the smaller of the two shares twice, so that it does not shut them
/// in.
Direction roomiestWay(const Round& round, int seat, std::span<const Direction> ways, Territory& territory,
                      Random& random)
{
    Cells heads{Cell()};
    std::vector<std::size_t> headsOfMates;
    for (int other = 0; other < round.seats(); ++other) {
        for (const Direction side : allDirections) {
            if (other == seat || !round.isMoving(other) || !round.isFree(round.ahead(other, side)))
                continue;
            if (round.teams().areTogether(seat, other))
                headsOfMates.push_back(heads.size());
            heads.push_back(round.ahead(other, side));
        }
    }
    return std::ranges::max(ways, {}, [&](Direction way) {
        heads.front() = round.ahead(seat, way);
        if (!round.isFree(heads.front()))
            return std::pair(-1, 0);
        const auto isFree = [&](Cell cell) { return round.isFree(cell); };
        territory.share(round.maze(), heads, isFree);
        const auto exits = std::ranges::count_if(
            allDirections, [&](Direction side) { return isFree(round.maze().next(heads.front(), side)); });
        const int ground = territory.sizes().front();
        int ofMates = 0;
        for (const std::size_t head : headsOfMates)
            ofMates += territory.sizes()[head];
        // Without a little noise, experts on a fair arena would mirror each other into a draw.
        return std::pair(ground + ofMates + std::min(ground, ofMates) + random.below(1 + ground / 40),
                         -static_cast<int>(exits)); // Keeping to the walls wastes the least.
    });
}

} // namespace

void ExpertPlayer::act(const Blockade& game, Buttons& buttons)
{
    const Round& round = game.round();
    if (round.isOver() || !round.isMoving(m_seat))
        return;
    int budget = 250'000 / std::max(1, round.movingCount() - 1); // In a duel this takes about a millisecond.
    const Moment now{game.status().level, round.moves(), round.head(m_seat),
                     round.logic().things.count(wallKind), round.arena().wraps};
    if (now != m_considered) {
        m_considered = now;
        consider(round);
        budget -= 2 * round.arena().width * round.arena().height; // Looking over the arena took time too.
    }
    if (m_method != Method::MostGround) {
        const StopTest isSpent = [budget](std::int64_t steps) { return steps >= budget; };
        m_method == Method::CellByCell ? m_mazeSearch->think(isSpent) : m_expert.think(isSpent);
    }
    if (game.movesNextTick(m_seat))
        buttons.tap(round.logic().isActive() ? wayAmongThings(round) : choice());
}

void ExpertPlayer::consider(const Round& round)
{
    const Direction heading = round.steering(m_seat).heading();
    const std::vector<int> others = othersInReach(round, m_seat, m_reach);
    const auto isMate = [&](int other) { return round.teams().areTogether(m_seat, other); };
    if (others.size() > 1 || std::ranges::any_of(others, isMate) || round.seats() == 1) {
        m_method = Method::MostGround;
        m_roomiestWay = roomiestWay(round, m_seat, waysOn(heading), m_territory, m_random);
        return;
    }
    Snapshot position
        = positionOf(round, m_seat, others.empty() ? round.nearestRival(m_seat) : others.front());
    if (round.maze().hasPortals() || round.arena().wraps) {
        m_method = Method::CellByCell;
        if (!m_mazeSearch || m_mazeSearch->arena().wraps != round.arena().wraps)
            m_mazeSearch.emplace(round.maze(), m_seed);
        m_mazeSearch->consider(position, heading);
    } else {
        m_method = Method::Bits;
        position.taken.setFilled(round.head(m_seat) - offset(heading), true); // No snake can reverse.
        m_expert.consider(position);
    }
}

Direction ExpertPlayer::choice() const
{
    if (m_method == Method::MostGround)
        return m_roomiestWay;
    return m_method == Method::CellByCell ? m_mazeSearch->choice() : m_expert.choice();
}

/// The searches know nothing of what is wanted, and things may have moved since they began.
Direction ExpertPlayer::wayAmongThings(const Round& round)
{
    const std::vector<Direction> ways = m_guide.waysFor(round);
    if (ways.empty() || std::ranges::count(ways, choice()) > 0)
        return choice();
    return roomiestWay(round, m_seat, ways, m_territory, m_random);
}

} // namespace quarters::blockade
