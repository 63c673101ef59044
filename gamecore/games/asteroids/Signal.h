// Announces whose turn it is, to the players and to their score keepers.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"
#include "gamecore/games/asteroids/Look.h"

namespace quarters::asteroids {

class Signal : public Flyer {
public:
    static constexpr std::string_view kind = "Signal";
    static constexpr int ticksShown = 2 * ticksPerSecond;

    explicit Signal(int seat) : m_seat(seat) {}

    int seat() const { return m_seat; }

    void tick(Stage& /*stage*/)
    {
        if (++m_age >= ticksShown)
            leave();
    }

    void draw(Frame& frame, const Rules& rules) const
    {
        frame.labels.push_back(bannerOf(flyers::playerName(m_seat), rules.field(), colorOfSeat(m_seat),
                                        fading(ticksShown - m_age, 20)));
    }

    void inspect(Inspection& fields) const { fields.hide(kind, m_seat, m_age); }

private:
    int m_seat;
    int m_age = 0;
};

} // namespace quarters::asteroids
