// Shows, where the saucer was, what it turned out to be worth.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class Bounty : public Flyer {
public:
    static constexpr std::string_view kind = "Bounty";

    Bounty(int points, Point topCenter) : m_points(points), m_x(topCenter.x), m_top(topCenter.y) {}

    void tick(Stage& /*stage*/)
    {
        if (--m_ticksLeft <= 0)
            leave();
    }

    void draw(Frame& frame, const Rules& /*rules*/) const
    {
        constexpr int width = 28;
        const int left = std::clamp(m_x - width / 2, 0, screen::width - width);
        frame.labels.push_back({Text::number(m_points), {left, m_top - 2, width, 11}, Color::Red});
    }

    void inspect(Inspection& fields) const { fields.hide(kind, m_points, m_x, m_ticksLeft); }

private:
    int m_points;
    int m_x;
    int m_top; ///< Only for the picture.
    int m_ticksLeft = 3 * ticksPerSecond / 2;
};

} // namespace quarters::invaders
