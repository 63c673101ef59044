#include "gamecore/party/Heats.h"

#include "gamecore/game/Ranks.h"
#include "gamecore/match/Medals.h"
#include "gamecore/party/CupTable.h"

#include <functional>

namespace quarters::party {

namespace {

using Places = std::vector<std::size_t>;

/// Those who are still in the cup, as places in `present`.
struct Field {
    Places due;
    Places computers;
    Places standIns;
};

Field fieldOf(const Cup& cup, std::span<const Entrant> present)
{
    const std::vector<bool> isOut = whoIsOut(cup);
    const bool hasKnockOutBegun = cup.form == Cup::Form::KnockOut
        && !std::all_of(cup.rounds.begin(), cup.rounds.end() - 1, std::mem_fn(&Cup::Round::empty));
    const bool isClosed = hasKnockOutBegun || std::ssize(cup.entrants) > Cup::maxEntrants - maxSeats;
    Field field;
    for (std::size_t place = 0; place < present.size() && !cup.isOver; ++place) {
        const std::optional<int> known = cup.placeOf(present[place].id);
        if (known ? isOut[*known] : isClosed)
            continue;
        const bool hasPlayed
            = known && std::ranges::count(cup.rounds.back(), *known, &Cup::Play::entrant) > 0;
        Places& waiting = present[place].computer.empty() ? field.due : field.computers;
        (hasPlayed ? field.standIns : waiting).push_back(place);
    }
    return field;
}

/// How often each of `present` has been in a heat with that entrant is added to `meetings`.
void addMeetings(const Cup& cup, const Entrant& entrant, std::span<const Entrant> present,
                 std::vector<int>& meetings)
{
    const std::optional<int> own = cup.placeOf(entrant.id);
    std::vector<int> ofEntrants(cup.entrants.size());
    for (const Cup::Round& round : cup.rounds) {
        const auto play = std::ranges::find(round, own, &Cup::Play::entrant);
        for (const Cup::Play& other : round)
            ofEntrants[other.entrant] += play != round.end() && other.heat == play->heat ? 1 : 0;
    }
    for (std::size_t place = 0; place < present.size(); ++place) {
        if (const std::optional<int> known = cup.placeOf(present[place].id))
            meetings[place] += ofEntrants[*known];
    }
}

int enter(Cup& cup, const Entrant& entrant)
{
    if (const std::optional<int> known = cup.placeOf(entrant.id))
        return *known;
    cup.entrants.push_back(entrant);
    return static_cast<int>(cup.entrants.size()) - 1;
}

/// Rivals go by their ranks, a crew by its scores, and somebody who plays alone by what the level ranks.
std::array<std::int64_t, 2> markOf(int seat, const Match& match)
{
    const MatchFormat& format = match.format();
    const Status& status = match.status();
    if (match.hasLeft(seat))
        return {-1, 0};
    if (format.hasRivals())
        return {0, -ranksOf(status, format)[seat]};
    const std::optional<Win> win
        = format.seats == 1 && format.ranking != Ranking::HighestScore ? Win::of(match) : std::nullopt;
    if (win && countsOnlyWins(format.ranking))
        return {1, format.ranking == Ranking::FewestMoves ? -win->moves : -win->ticks};
    return {win ? 1 : 0, status.scores[seat]};
}

} // namespace

Places nextHeat(const Cup& cup, std::span<const Entrant> present, int seats)
{
    Field field = fieldOf(cup, present);
    if (field.due.empty())
        return {};
    Places heat;
    std::vector<int> meetings(present.size());
    const auto matesOf = [&](std::size_t place) {
        return std::ranges::count_if(
            heat, [&](std::size_t other) { return areMates(present[place], present[other]); });
    };
    const auto fillFrom = [&](Places& pool, std::size_t size) {
        while (heat.size() < size && !pool.empty()) {
            const auto next = std::ranges::min_element(
                pool, {}, [&](std::size_t place) { return std::pair(matesOf(place), meetings[place]); });
            heat.push_back(*next);
            addMeetings(cup, present[*next], present, meetings);
            pool.erase(next);
        }
    };
    const auto most = static_cast<std::size_t>(seats);
    const std::size_t heats = (field.due.size() + most - 1) / most;
    fillFrom(field.due, (field.due.size() + heats - 1) / heats);
    fillFrom(field.computers, most);
    if (heat.size() == 1 || matesOf(heat.front()) == std::ssize(heat)) {
        std::erase_if(field.standIns, [&](std::size_t place) { return matesOf(place) > 0; });
        fillFrom(field.standIns, std::min(most, heat.size() + 1));
    }
    std::ranges::sort(heat);
    return heat;
}

void noteResult(Cup& cup, std::span<const Entrant> seated, const Match& match)
{
    Cup::Round& round = cup.rounds.back();
    const MatchFormat& format = match.format();
    const int heat = format.seats == 1 ? 0 : static_cast<int>(round.size()) + 1;
    const bool hasOneSide
        = std::ranges::all_of(seated, [&](const Entrant& other) { return areMates(seated.front(), other); });
    for (int seat = 0; const Entrant& entrant : seated) {
        const int evenings = hasOneSide && format.seats > 1 ? noTeam : entrant.team;
        round.push_back({enter(cup, entrant), heat, format.teams.exist() ? format.sideOf(seat) + 1 : evenings,
                         markOf(seat, match)});
        ++seat;
    }
}

void noteMissed(Cup& cup, const Entrant& entrant)
{
    if (isAnyoneDue(cup, {&entrant, 1}))
        cup.rounds.back().push_back({enter(cup, entrant), Cup::Play::missed});
}

void updateNames(Cup& cup, std::span<const Entrant> present)
{
    for (const Entrant& entrant : present) {
        if (const std::optional<int> known = cup.placeOf(entrant.id); known && !cup.isOver)
            cup.entrants[*known].name = entrant.name;
    }
}

bool isAnyoneDue(const Cup& cup, std::span<const Entrant> present)
{
    return !fieldOf(cup, present).due.empty();
}

void skipRound(Cup& cup, std::span<const Entrant> present)
{
    const Field field = cup.form == Cup::Form::KnockOut ? fieldOf(cup, present) : Field();
    // A heat of one is worth just enough to go on.
    for (const Places& waiting : {field.due, field.computers}) {
        for (const std::size_t place : waiting)
            cup.rounds.back().push_back(
                {enter(cup, present[place]), static_cast<int>(cup.rounds.back().size()) + 1});
    }
    finishRound(cup);
}

void finishRound(Cup& cup)
{
    if (cup.isOver)
        return;
    cup.isOver = true; // So that this round counts for who is out.
    bool isDecided = cup.rounds.size() >= cup.levels.size();
    if (cup.form == Cup::Form::KnockOut) {
        const std::vector<bool> isOut = whoIsOut(cup);
        bool isAPersonLeft = false;
        for (std::size_t place = 0; place < isOut.size(); ++place)
            isAPersonLeft = isAPersonLeft || (!isOut[place] && cup.entrants[place].computer.empty());
        const bool isOneSideLeft = std::ranges::count(tableOf(cup).rows, false, &CupTable::Row::isOut) == 1;
        isDecided = (!isOut.empty() && (isOneSideLeft || !isAPersonLeft))
            || std::ssize(cup.rounds) == Cup::maxRounds;
    }
    cup.isOver = isDecided;
    if (!isDecided)
        cup.rounds.emplace_back();
}

} // namespace quarters::party
