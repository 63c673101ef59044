// The saucer zig-zags across the field once, shooting. The large one fires at random; the small
// one aims ahead of the nearest ship.
#pragma once

#include "gamecore/flyers/Touchers.h"
#include "gamecore/games/asteroids/Kinds.h"

#include <optional>

namespace quarters::asteroids {

class Saucer : public Flyer {
public:
    static constexpr std::string_view kind = "Saucer";
    static constexpr int reloadTicks = 45;

    enum class Size : std::uint8_t { Small, Large };

    /// It flies right if `way` is 1 and left if −1. An aimed shot strays by up to `spread` degrees.
    Saucer(Size size, Vector position, int way, int spread = 0);
    /// How a large one looks, at no place.
    static Outline largeOutline();

    const Body& body() const { return m_body; }
    Size size() const { return m_size; }
    /// The shielded ships that are passing through it. Only a level's logic keeps track of them.
    flyers::Touchers& passers() { return m_passers; }

    void update(Stage& stage);
    void beginInteractions();
    void meet(const Ship& ship);
    void meet(const SaucerMissile& /*missile*/) { ++m_missilesAloft; }
    void hitBy(const Asteroid& /*rock*/, Stage& stage) { explode(stage); }
    void hitBy(const Missile& missile, Stage& stage);
    void hitBy(const Ship& ship, Stage& stage);
    void endInteractions(Stage& stage);
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const;

private:
    int points() const { return m_size == Size::Small ? 1000 : 200; }
    Color color() const { return m_size == Size::Small ? Color::Red : Color::Pink; }
    Angle aim(Stage& stage) const;
    void explode(Stage& stage, std::optional<Owner> by = {});

    Size m_size;
    flyers::Touchers m_passers;
    Body m_body;
    int m_spread;
    int m_age = 0;

    // What it met in this tick.
    std::optional<Body> m_prey;
    int m_missilesAloft = 0;
};

} // namespace quarters::asteroids
