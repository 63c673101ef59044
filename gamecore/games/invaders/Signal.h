// In a game for two, announces a player's turn. The next cannon waits until it has gone.
#pragma once

#include "gamecore/game/SeatLook.h"
#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class Signal : public flyers::TurnSignal<3 * ticksPerSecond / 2> {
public:
    using TurnSignal::TurnSignal;

    void draw(Frame& frame, const Rules& /*rules*/) const
    {
        frame.labels.push_back(lineOf(playerCaption(seat()), screen::ceiling + 4, colorOfSeat(seat())));
    }
};

} // namespace quarters::invaders
