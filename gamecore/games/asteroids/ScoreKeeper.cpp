#include "gamecore/games/asteroids/ScoreKeeper.h"

#include "gamecore/games/asteroids/ShipMaker.h"
#include "gamecore/games/asteroids/Signal.h"

namespace quarters::asteroids {

void ScoreKeeper::meet(const Signal& signal)
{
    m_isUp = signal.seat() == m_seat;
}

void ScoreKeeper::meet(const ShipMaker& maker)
{
    if (maker.serves(m_seat))
        m_ships = maker.ships(m_seat);
}

void ScoreKeeper::draw(Frame& frame, const Rules& rules) const
{
    const Color color = colorOfSeat(m_seat);
    const bool isOut = rules.isCrew() && m_ships == 0;
    frame.addSeatReadout(
        m_seat, color,
        flyers::scoreReadout(rules.players, m_seat, m_score, m_isUp && !isOut ? color : Color::Muted));
    frame.seat(m_seat).isOut = isOut;

    // A row of ships in the player's own top corner, or one ship and a number if there are many.
    constexpr int longestRow = 6;
    const int mark = markSize(rules.field());
    const bool runsRight = m_seat == 0 || rules.isCrew();
    const auto xOf = [&](int marks) {
        return runsRight ? columnOf(m_seat, rules) + marks * mark : rules.width - marks * mark;
    };
    const std::uint8_t opacity = fading(m_isUp ? 5 : 2, 6);
    // The ships are shown in flight, because an upright hull with no flame reads as a letter A.
    constexpr Angle climbing = Angle::degrees(325);
    const Fixed size = Fixed::ratio(11 * mark, 10);
    for (int ship = 0; ship < (m_ships > longestRow ? 1 : m_ships); ++ship) {
        const Vector place{xOf(4 + 4 * ship), 3 * mark};
        frame.outlines.push_back(outlineOf(hullOf(m_seat, rules), place, size, color, opacity, climbing));
        frame.outlines.push_back(outlineOf(flameShape, place, size, Color::Orange, opacity, climbing));
    }
    if (m_ships > longestRow) {
        const int unit = mark * unitsPerPixel;
        frame.labels.push_back({Text::number(m_ships),
                                {(xOf(9) - 2 * mark) * unitsPerPixel, 3 * unit / 2, 4 * unit, 3 * unit},
                                color,
                                runsRight ? Label::Align::Left : Label::Align::Right,
                                opacity});
    }
}

} // namespace quarters::asteroids
