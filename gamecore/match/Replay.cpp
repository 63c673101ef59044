#include "gamecore/match/Replay.h"

#include "gamecore/game/Ranks.h"

#include <algorithm>

namespace quarters {

bool isPractice(const MatchPlan& plan)
{
    return plan.origin == Origin::Practice || plan.origin == Origin::LateTestPlay
        || plan.setup.format().isPractice;
}

int firstPerson(const MatchPlan& plan)
{
    for (int seat = 0, seats = plan.setup.format().seats; seat < seats; ++seat) {
        if (plan.lineup[seat].empty())
            return seat;
    }
    return 0;
}

void Replay::record(const Match& match)
{
    if (match.ticks() == ticks)
        return;
    for (const ButtonEvent& event : match.lastInput())
        inputs.push_back({ticks, event});
    ticks = match.ticks();
    if (ticks % hashPeriod == 0)
        hashes.push_back(match.hash());
}

Replay Replay::sealed(const Match& match) const
{
    Replay replay = *this;
    replay.finalHash = match.hash();
    return replay;
}

Replay Replay::cutAt(const Match& match) const
{
    Replay replay = sealed(match);
    replay.ticks = match.ticks();
    std::erase_if(replay.inputs, [&](const TimedEvent& timed) { return timed.tick >= replay.ticks; });
    replay.hashes.resize(replay.ticks / hashPeriod);
    replay.resigned = {};
    return replay;
}

Status Replay::resultOf(const Match& match) const
{
    Status status = match.status();
    if (status.isOver() || std::ranges::count(resigned, true) == 0)
        return status;
    // Those who resigned share the last place with their teams, and the rest keep their order.
    const Ranks standing = ranksOf(status, match.format());
    const Teams& teams = match.format().teams;
    const SeatSet givenUp = seatsWhere(maxSeats, [this](int seat) { return resigned[seat]; });
    const auto placeOf
        = [&](int seat) { return (givenUp & teams.membersOf(seat)).any() ? maxSeats + 1 : standing[seat]; };
    status.ranks = sharedInTeams(ranksBy(match.format().seats, placeOf), teams);
    status.outcome = Outcome::Lost; // Seats that cooperate have all lost. Rivals go by their ranks.
    status.outcome = outcomeFor(0, status, match.format());
    return status;
}

} // namespace quarters
