// Announces whose turn it is, to the players and to their score keepers.
#pragma once

#include "gamecore/game/SeatLook.h"
#include "gamecore/games/asteroids/Kinds.h"
#include "gamecore/games/asteroids/Look.h"

namespace quarters::asteroids {

class Signal : public flyers::TurnSignal<2 * ticksPerSecond> {
public:
    using TurnSignal::TurnSignal;

    void draw(Frame& frame, const Rules& rules) const
    {
        frame.labels.push_back(
            bannerOf(playerCaption(seat()), rules.field(), colorOfSeat(seat()), fading(ticksLeft(), 20)));
    }
};

} // namespace quarters::asteroids
