#include "gamecore/party/CupTable.h"

#include "gamecore/party/Sides.h"

namespace quarters::party {

namespace {

struct Side {
    std::vector<int> entrants;
    CupTable::Row row;
    std::size_t roundsSurvived = 0;
};

int roundedQuotient(int dividend, int divisor)
{
    return (2 * dividend + divisor) / (2 * divisor);
}

std::optional<int> pointsIn(const Cup::Round& round, int entrant)
{
    const auto own = std::ranges::find(round, entrant, &Cup::Play::entrant);
    if (own == round.end() || own->heat == Cup::Play::missed)
        return std::nullopt;
    int halves = 0; // Two for each rival who was beaten, and one for a tie.
    int rivals = 0;
    for (const Cup::Play& other : round) {
        if (other.heat != own->heat || other.entrant == entrant
            || (own->team != noTeam && other.team == own->team))
            continue;
        ++rivals;
        halves += (own->mark >= other.mark ? 1 : 0) + (own->mark > other.mark ? 1 : 0);
    }
    return rivals == 0 ? CupTable::pointsForAWin / 2
                       : roundedQuotient(halves * CupTable::pointsForAWin, 2 * rivals);
}

std::optional<int> meanPointsIn(const Cup::Round& round, const std::vector<int>& entrants)
{
    int sum = 0;
    int count = 0;
    for (const int entrant : entrants) {
        const std::optional<int> points = pointsIn(round, entrant);
        sum += points.value_or(0);
        count += points ? 1 : 0;
    }
    return count > 0 ? std::optional(roundedQuotient(sum, count)) : std::nullopt;
}

/// A round knocks out those who have beaten fewer than half their rivals, unless that would be all.
void knockOut(const Cup& cup, std::vector<Side>& sides)
{
    const std::size_t finished = cup.rounds.size() - (cup.isOver ? 0 : 1);
    for (std::size_t round = 0; round < finished; ++round) {
        const auto goesOn = [round](const Side& side) {
            return !side.row.isOut && side.row.points[round] >= CupTable::pointsForAWin / 2;
        };
        const bool doesAnyGoOn = std::ranges::any_of(sides, goesOn);
        for (Side& side : sides) {
            side.row.isOut = side.row.isOut || (doesAnyGoOn && !goesOn(side));
            side.roundsSurvived += side.row.isOut ? 0 : 1;
        }
    }
}

std::vector<Side> sidesOf(const Cup& cup)
{
    std::vector<Side> sides;
    for (int place = 0; const Entrant& entrant : cup.entrants) {
        auto side = std::ranges::find_if(
            sides, [&](const Side& one) { return areMates(entrant, cup.entrants[one.entrants.front()]); });
        if (side == sides.end())
            side = sides.insert(
                side, {.row = {.team = entrant.team, .color = shownColor(entrant.color, entrant.team)}});
        side->entrants.push_back(place++);
        side->row.names.push_back(entrant.name);
    }
    for (Side& side : sides) {
        for (const Cup::Round& round : cup.rounds)
            side.row.points.push_back(meanPointsIn(round, side.entrants));
    }
    if (cup.form == Cup::Form::KnockOut)
        knockOut(cup, sides);
    return sides;
}

} // namespace

int CupTable::Row::total() const
{
    int sum = 0;
    for (const std::optional<int>& some : points)
        sum += some.value_or(0);
    return sum;
}

CupTable tableOf(const Cup& cup)
{
    CupTable table{.name = cup.name,
                   .round = static_cast<int>(cup.rounds.size()) - 1,
                   .isKnockOut = cup.form == Cup::Form::KnockOut,
                   .isOver = cup.isOver};
    const std::size_t rounds = table.isKnockOut || cup.isOver ? cup.rounds.size() : cup.levels.size();
    for (std::size_t round = 0; round < rounds; ++round)
        table.levels.push_back(cup.levelOfRound(round).preset.name);

    std::vector<Side> sides = sidesOf(cup);
    const auto meritOf = [](const Side& side) { return std::pair(side.roundsSurvived, side.row.total()); };
    std::ranges::stable_sort(sides, std::greater(), meritOf);
    for (const Side& side : sides) {
        const auto firstEqual = std::ranges::find(sides, meritOf(side), meritOf);
        table.rows.push_back(side.row);
        table.rows.back().place = 1 + static_cast<int>(firstEqual - sides.begin());
    }
    return table;
}

std::vector<bool> whoIsOut(const Cup& cup)
{
    std::vector<bool> isOut(cup.entrants.size());
    for (const Side& side : cup.form == Cup::Form::KnockOut ? sidesOf(cup) : std::vector<Side>()) {
        for (const int entrant : side.entrants)
            isOut[entrant] = side.row.isOut;
    }
    return isOut;
}

} // namespace quarters::party
