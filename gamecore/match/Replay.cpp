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

} // namespace quarters
