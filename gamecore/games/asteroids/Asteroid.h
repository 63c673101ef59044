// A rock. It flies straight until something hits it, and then splits in two.
#pragma once

#include "gamecore/flyers/Touchers.h"
#include "gamecore/games/asteroids/Kinds.h"

namespace quarters::asteroids {

class Asteroid : public Flyer {
public:
    static constexpr std::string_view kind = "Asteroid";
    static constexpr int outlineCount = 5;

    enum class Size : std::uint8_t { Small = 1, Medium, Large };

    Asteroid(Size size, Vector position, Vector velocity, int outline = 0);
    /// With a random heading and outline.
    static Asteroid adrift(Size size, Vector position, Fixed speed, Random& random);
    /// How a rock of that size looks, at no place.
    static Outline outlineOfSize(Size size);

    const Body& body() const { return m_body; }
    Size size() const { return m_size; }
    /// The shielded ships that are passing through it. Only a level's logic keeps track of them.
    flyers::Touchers& passers() { return m_passers; }

    void update(Stage& stage)
    {
        if (m_speedPercent != stage.rules.rockSpeed)
            setSpeedPercent(stage.rules.rockSpeed);
        m_body.drift(stage.rules.field());
    }

    void hitBy(const Missile& missile, Stage& stage);
    void hitBy(const Ship& ship, Stage& stage);
    void hitBy(const Saucer& /*saucer*/, Stage& stage) { split(stage); }
    void hitBy(const SaucerMissile& /*missile*/, Stage& stage) { split(stage); }
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const;

private:
    void setSpeedPercent(int percent);
    void split(Stage& stage, std::optional<Owner> by = {});

    Size m_size;
    std::uint8_t m_outline;
    flyers::Touchers m_passers;
    int m_speedPercent = 100; ///< The rule `rockSpeed`, as it last saw it.
    Vector m_fullVelocity;    ///< At 100%. A rock that was stopped flies on with this.
    Body m_body;
};

} // namespace quarters::asteroids
