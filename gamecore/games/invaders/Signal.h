// In a game for two, announces a player's turn. The next cannon waits until it has gone.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class Signal : public Flyer {
public:
    static constexpr std::string_view kind = "Signal";
    static constexpr int ticksShown = 3 * ticksPerSecond / 2;

    explicit Signal(int seat) : m_seat(seat) {}

    void tick(Stage& /*stage*/)
    {
        if (++m_age >= ticksShown)
            leave();
    }

    void draw(Frame& frame, const Rules& /*rules*/) const
    {
        frame.labels.push_back(lineOf(flyers::playerName(m_seat), screen::ceiling + 4, colorOfSeat(m_seat)));
    }

    void inspect(Inspection& fields) const { fields.hide(kind, m_seat, m_age); }

private:
    int m_seat;
    int m_age = 0;
};

} // namespace quarters::invaders
