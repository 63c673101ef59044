// Drives the cannon on the attract screen: it rolls to a random spot, fires from it for a while, and
// never looks up.
#pragma once

#include "gamecore/games/invaders/Cannon.h"

namespace quarters::invaders {

class Robot : public Flyer {
public:
    static constexpr std::string_view kind = "Robot";

    /// −1 or 1 to roll, and 0 to fire.
    int way() const
    {
        return (m_goal - m_cannonX) / arrivedWithin == 0 ? 0 : std::clamp(m_goal - m_cannonX, -1, 1);
    }

    void meet(const Cannon& cannon) { m_cannonX = cannon.body().center().x; }

    void tick(Stage& stage)
    {
        if (way() != 0 || --m_ticksToStay > 0)
            return;
        m_goal = std::clamp(m_cannonX + stage.random.between(-40, 50), Cannon::leftmost, Cannon::rightmost);
        m_ticksToStay = stage.random.between(10, 70);
    }

    void draw(Frame& frame, const Rules& /*rules*/) const
    {
        frame.labels.push_back(lineOf(phrase("Flyers", "Game over"), screen::ceiling, Color::Ink));
    }

    void inspect(Inspection& fields) const { fields.hide(kind, m_goal, m_cannonX, m_ticksToStay); }

private:
    static constexpr int arrivedWithin = 5; ///< More than the fastest cannon moves in a tick.

    int m_goal = Cannon::leftmost;
    int m_cannonX = Cannon::leftmost;
    int m_ticksToStay = 0;
};

} // namespace quarters::invaders
