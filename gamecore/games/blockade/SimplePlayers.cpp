#include "gamecore/games/blockade/SimplePlayers.h"

#include <algorithm>

namespace quarters::blockade {

namespace {

int freeRun(const Round& round, Cell from, Direction direction, int enough)
{
    int length = 0;
    for (Cell cell = from; length < enough && round.isFree(cell); cell = round.maze().next(cell, direction))
        ++length;
    return length;
}

} // namespace

void RandomPlayer::act(const Blockade& game, Buttons& buttons)
{
    if (game.movesNextTick(m_seat))
        buttons.tap(m_random.pick(allDirections));
}

void CautiousPlayer::act(const Blockade& game, Buttons& buttons)
{
    if (!game.movesNextTick(m_seat))
        return;
    if (const auto directions = m_guide.waysFor(game.round()); !directions.empty())
        buttons.tap(m_random.pick(directions));
}

void CasualPlayer::act(const Blockade& game, Buttons& buttons)
{
    if (!game.movesNextTick(m_seat))
        return;
    constexpr int cellsSeenAtAGlance = 12;
    const Round& round = game.round();
    std::optional<std::pair<int, Direction>> best;
    for (const Direction direction : m_guide.waysFor(round)) {
        const Cell to = round.ahead(m_seat, direction);
        m_glance.run(round.maze(), to, [&](Cell cell) { return round.isFree(cell); }, cellsSeenAtAGlance);
        const int appeal = 20 * std::min(m_glance.count(), cellsSeenAtAGlance)
            + 4 * freeRun(round, to, direction, 4) + (direction == round.steering(m_seat).heading() ? 8 : 0)
            + m_random.below(14) - (round.snakes().isContested(m_seat, to) ? 30 : 0);
        best = std::max(best, std::optional(std::pair(appeal, direction)));
    }
    if (best)
        buttons.tap(best->second);
}

void SmartPlayer::act(const Blockade& game, Buttons& buttons)
{
    if (!game.movesNextTick(m_seat))
        return;
    if (const auto directions = m_guide.waysFor(game.round()); !directions.empty()) {
        m_rooms.survey(game.round());
        std::vector<int> appeals;
        appeals.reserve(directions.size());
        for (const Direction direction : directions)
            appeals.push_back(appealOf(game.round(), direction));
        buttons.tap(directions[std::ranges::max_element(appeals) - appeals.begin()]);
    }
}

int SmartPlayer::appealOf(const Round& round, Direction direction)
{
    constexpr int worthOfACell = 100; // One cell of room outweighs all the other terms together.

    const Cell to = round.ahead(m_seat, direction);
    const Cell rival = round.head(round.nearestRival(m_seat));
    const int room = m_rooms.sizeAround(to);
    if (round.snakes().isContested(m_seat, to)) // A rival may move to that cell too.
        return room * worthOfACell / 2;

    const bool isWalledOff = room < Rooms::plenty && !m_rooms.touches(to, rival);
    if (isWalledOff) { // Keeping to the walls wastes the least.
        const auto exits = std::ranges::count_if(
            allDirections, [&](Direction side) { return round.isFree(round.maze().next(to, side)); });
        return room * worthOfACell - static_cast<int>(exits);
    }

    const int noise = m_random.below(10);
    const bool goesStraight = direction == round.steering(m_seat).heading();
    const bool closesIn
        = round.arena().stepsBetween(to, rival) < round.arena().stepsBetween(round.head(m_seat), rival);
    return room * worthOfACell + 3 * freeRun(round, to, direction, 5) + (goesStraight ? 7 : 0)
        + (closesIn ? 4 : 0) + noise;
}

} // namespace quarters::blockade
