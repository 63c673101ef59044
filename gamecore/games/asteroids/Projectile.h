// What the ship's and the saucer's missiles share: a straight flight that ends when time runs out.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"
#include "gamecore/games/asteroids/Look.h"

namespace quarters::asteroids {

class Projectile : public Flyer {
public:
    static constexpr int radius = 2;

    Projectile(Vector position, Vector velocity, int ticks, Color color)
        : m_body{position, velocity, radius}
        , m_ticksLeft(ticks)
        , m_color(color)
    {
    }

    const Body& body() const { return m_body; }
    int ticksLeft() const { return m_ticksLeft; }

    /// One of a level's things pulls at it.
    void pull(Vector gain)
    {
        constexpr Fixed fastest = 100;
        m_body.velocity = m_body.velocity + gain;
        m_body.limitSpeedTo(fastest);
    }

    void update(Stage& stage) { m_body.drift(stage.rules.field()); }

    void tick(Stage& /*stage*/)
    {
        if (--m_ticksLeft <= 0)
            leave();
    }

    void draw(Frame& frame, const Rules& rules) const
    {
        constexpr int dotsInTrail = 4;
        for (int dot = 0; dot < dotsInTrail; ++dot) {
            const Vector place = m_body.position - m_body.velocity * Fixed::ratio(dot, 2);
            const auto opacity = static_cast<std::uint8_t>(fading(m_ticksLeft, 6) >> dot);
            frame.outlines.push_back(
                outlineOf(dotShape, rules.field().wrapped(place), radius, m_color, opacity));
        }
    }

    void inspect(Inspection& fields) const
    {
        fields.hide("flight", m_ticksLeft);
        m_body.inspect(fields);
    }

private:
    Body m_body;
    int m_ticksLeft;
    Color m_color;
};

} // namespace quarters::asteroids
