#include "gamecore/games/blockade/LevelGuide.h"

#include <algorithm>

namespace quarters::blockade {

namespace {

/// Leaves the ways that have the lowest cost.
void keepCheapest(std::vector<Direction>& ways, auto costOf)
{
    if (ways.empty())
        return;
    const auto least = costOf(std::ranges::min(ways, {}, costOf));
    std::erase_if(ways, [&](Direction way) { return costOf(way) != least; });
}

bool mayWinByTouching(const logic::Program& program, int kind)
{
    return std::ranges::any_of(program.sentences, [kind](const logic::Sentence& sentence) {
        const logic::Trigger& trigger = sentence.trigger;
        const bool isOnIt = trigger.word == logic::Trigger::Word::Becomes
            && trigger.condition.word == logic::Condition::Word::On && trigger.condition.subject == kind;
        return (isOnIt || (trigger.word == logic::Trigger::Word::Touched && trigger.subject == kind))
            && std::ranges::count(sentence.actions, logic::Action::Word::Win, &logic::Action::word) > 0;
    });
}

} // namespace

std::vector<Direction> LevelGuide::waysFor(const Round& round)
{
    std::vector<Direction> ways;
    ways.reserve(allDirections.size());
    std::ranges::copy_if(waysOn(round.steering(m_seat).heading()), std::back_inserter(ways),
                         [&](Direction way) { return round.isFree(round.ahead(m_seat, way)); });
    if (round.logic().things.all().empty() || ways.empty())
        return ways;
    const CellGrid dangers = dangersAround(round.logic().things, round.arena());
    keepCheapest(ways, [&](Direction way) { return dangers.isFilled(round.ahead(m_seat, way)); });
    narrowToTarget(round, dangers, ways);
    return ways;
}

void LevelGuide::narrowToTarget(const Round& round, const CellGrid& dangers, std::vector<Direction>& ways)
{
    const GridThings& things = round.logic().things;
    const Rules& rules = round.level().rules;
    int cellsInSight = 24;
    if (m_sight == Sight::Far)
        cellsInSight = rules.isWonByLogic() ? FloodFill::unreached : 160;

    // A snake cannot turn back, even where no neck is in its way.
    const Cell behind = round.ahead(m_seat, opposite(round.steering(m_seat).heading()));
    const auto isOpen = [&](Cell cell) { return round.isFree(cell) && !dangers.isFilled(cell); };
    m_distances.run(
        round.maze(), round.head(m_seat), [&](Cell cell) { return cell != behind && isOpen(cell); },
        cellsInSight);
    const auto target = m_seeker.choose(things, round.head(m_seat), m_distances);
    if (!target)
        return;
    // A flood from the target may cover more cells before it reaches the head than the one from the head did.
    m_distances.runTowards(round.maze(), target->cell, isOpen, 4 * m_distances.count());
    const auto distanceBy = [&](Direction way) { return m_distances.distanceTo(round.ahead(m_seat, way)); };

    // Room no longer matters on the way to a win, which may lie in a dead end.
    const auto isWanted = [&](const GridThing& thing) { return things.kindOf(thing).isWanted; };
    const bool isLastOfARace = rules.isRaceAlone() && std::ranges::count_if(things.all(), isWanted) == 1;
    if (!isLastOfARace && !mayWinByTouching(*rules.program, target->kind)) {
        std::array<int, allDirections.size()> rooms{};
        for (const Direction way : ways)
            rooms[static_cast<int>(way)] = roomBehind(round, way);
        const int needed = 3 * std::ranges::max(rooms) / 4;
        std::erase_if(ways, [&](Direction way) { return rooms[static_cast<int>(way)] < needed; });
    }
    keepCheapest(ways, [&](Direction way) {
        return std::pair(round.snakes().isContested(m_seat, round.ahead(m_seat, way)), distanceBy(way));
    });
}

int LevelGuide::roomBehind(const Round& round, Direction way)
{
    constexpr int plenty = 400;
    m_room.run(round.maze(), round.ahead(m_seat, way), [&](Cell cell) { return round.isFree(cell); }, plenty);
    return std::min(m_room.count(), plenty);
}

} // namespace quarters::blockade
