#include "gamecore/flyers/Turns.h"

#include "gamecore/game/Ranks.h"
#include "gamecore/game/SeatLook.h"
#include "gamecore/game/Verdict.h"

#include <tuple>

namespace quarters::flyers {

void playVerdict(int sides, Outcome outcome, Events& events)
{
    if (sides == 1 && outcome != Outcome::Playing)
        events.play(outcome == Outcome::Won ? verdict::won : verdict::lost);
}

Outcome finalOutcome(int sides, const Status& status)
{
    return sides < 2 ? Outcome::Lost
                     : outcomeFor(0, ranksBy(sides, [&](int seat) { return -status.scores[seat]; }));
}

void rankBySentences(Status& status, SeatSet winners, SeatSet losers)
{
    status.ranks = ranksBy(mostTakingTurns, [&](int seat) {
        return std::tuple(!winners[seat], losers.test(seat), winners[seat] ? 0 : -status.scores[seat]);
    });
    status.outcome = outcomeFor(0, status.ranks);
}

Readout scoreReadout(int players, int seat, std::int64_t score, Color color)
{
    return {players > 1 ? playerCaption(seat) : phrase("Flyers", "Score"), Text::number(score), color};
}

} // namespace quarters::flyers
