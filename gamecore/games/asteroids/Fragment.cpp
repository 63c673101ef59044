#include "gamecore/games/asteroids/Fragment.h"

#include "gamecore/games/asteroids/Look.h"

namespace quarters::asteroids {

Fragment::Fragment(const Body& body, int spin, int ticks, Color color)
    : m_body(body)
    , m_spin(spin)
    , m_ticksLeft(ticks)
    , m_color(color)
{
}

void Fragment::scatter(const Body& wreck, int count, int ticks, Color color, Stage& stage)
{
    const Angle first = anyAngle(stage.random);
    for (int piece = 0; piece < count; ++piece) {
        const Angle outwards = first + Angle::degrees(360 * piece, count);
        const Fixed speed = perTick(stage.random.between(25, 80));
        const int spin = stage.random.between(4, 10) * (piece % 2 == 0 ? 1 : -1);
        const Body body{stage.rules.field().wrapped(wreck.position + outwards.times(wreck.radius / 2)),
                        wreck.velocity * Fixed::ratio(1, 3) + outwards.times(speed),
                        ticks > ticksPerSecond ? 8 : 5};
        stage.add(Fragment(body, spin, stage.random.between(ticks * 2 / 3, ticks), color));
    }
}

void Fragment::tick(Stage& /*stage*/)
{
    if (--m_ticksLeft <= 0)
        leave();
}

void Fragment::draw(Frame& frame, const Rules& /*rules*/) const
{
    // A dash looks the same after half a turn, so twelve pictures show all its tumbling.
    constexpr int degreesPerPicture = 15;
    const int degrees = m_spin * m_ticksLeft % 180 / degreesPerPicture * degreesPerPicture;
    frame.outlines.push_back(outlineOf(dashShape, m_body.position, m_body.radius, m_color,
                                       fading(m_ticksLeft, 40), Angle::degrees((degrees + 180) % 180)));
}

void Fragment::inspect(Inspection& fields) const
{
    fields.hide(kind, m_spin, m_ticksLeft);
    m_body.inspect(fields);
}

} // namespace quarters::asteroids
