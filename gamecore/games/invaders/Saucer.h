// The mystery saucer crosses the top of the screen. Its worth depends on how many shots came before
// the one that hits it.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class Saucer : public Flyer {
public:
    static constexpr std::string_view kind = "Saucer";

    /// It flies right if `way` is 1 and left if −1.
    explicit Saucer(int way) : m_way(way), m_body(bodyIn(0)) {}
    /// One that a level has placed. It flies to the farther side.
    static Saucer placed(Point center);

    static int pointsAfter(int earlierShots);

    const Rect& body() const { return m_body; }
    /// Where it will be if nothing stops it.
    Rect bodyIn(int ticks) const;

    void update(Stage& stage);
    void hitBy(const Shot& shot, Stage& stage);
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const
    {
        fields.hide(kind, m_way, m_age);
        if (m_top != screen::saucerRow)
            fields.hide("top", m_top);
    }

private:
    int m_way;
    int m_age = 0;
    int m_top = screen::saucerRow;
    Rect m_body;
};

} // namespace quarters::invaders
