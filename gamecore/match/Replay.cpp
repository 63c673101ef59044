#include "gamecore/match/Replay.h"

namespace quarters {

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

Status Replay::resultOf(const Match& match) const
{
    Status status = match.status();
    if (status.isOver() || !(resigned[0] || resigned[1]))
        return status;
    if (resigned[0] && resigned[1])
        status.outcome = Outcome::Draw;
    else
        status.outcome = resigned[0] ? Outcome::Lost : Outcome::Won;
    return status;
}

} // namespace quarters
