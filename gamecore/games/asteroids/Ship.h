// The player's ship: it turns, thrusts, fires and jumps through hyperspace.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"
#include "gamecore/games/asteroids/Look.h"

namespace quarters::asteroids {

class Ship : public Flyer {
public:
    static constexpr std::string_view kind = "Ship";
    static constexpr int radius = 14;
    static constexpr int reach = 5 * radius / 2 * unitsPerPixel; ///< Of the ring that marks its seat.
    static constexpr int shieldTicks = 5 * ticksPerSecond / 2;

    enum class Arrival : std::uint8_t { Bare, Shielded };

    Ship(int seat, Vector position, const Rules& rules, Arrival arrival = Arrival::Bare);

    const Body& body() const { return m_body; }
    int seat() const { return m_seat; }
    Angle heading() const { return m_heading; }
    bool isShielded() const { return m_shieldLeft > 0 || m_isShieldedByRule; }
    bool isCharged() const { return m_rechargeLeft == 0; }

    /// For a level's things and logic: how far it has come in this tick, and whether that is its first.
    Vector lastMove() const { return m_lastMove; }
    bool isNew() const { return m_ticksHere == 0; }
    /// It has just dropped in or come out of hyperspace.
    bool isArriving() const;
    void moveTo(Vector place);
    /// It goes back so far from something solid, and loses the part of its speed that took it there.
    void stopShort(Vector back, Field field);
    void pull(Vector gain, const Rules& rules);
    void raiseShield() { m_shieldLeft = shieldTicks; }
    void crash(Stage& stage);
    void explode(Stage& stage);

    void update(Stage& stage);
    void beginInteractions();
    void meet(const Asteroid& /*rock*/) { ++m_rocks; }
    void meet(const Missile& missile);
    void meet(const Farewell& farewell);
    void hitBy(const Asteroid& /*rock*/, Stage& stage) { crash(stage); }
    void hitBy(const Saucer& /*saucer*/, Stage& stage) { crash(stage); }
    void hitBy(const SaucerMissile& /*missile*/, Stage& stage) { crash(stage); }
    void endInteractions(Stage& stage);
    void tick(Stage& stage);
    void draw(Frame& frame, const Rules& rules) const;
    void drawAsGhost(Frame& frame) const;
    /// Marks where the ship is about to drop in.
    void drawAsExpected(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const;

private:
    void fire(Stage& stage);
    void jump(Stage& stage);
    void markSeat(Frame& frame, const Rules& rules) const;
    void drawCharge(Frame& frame, const Rules& rules) const;

    int m_seat;
    Body m_body;
    Angle m_heading;
    bool m_isThrusting = false;
    int m_ticksHere = 0; ///< Since it dropped in, or came out of hyperspace.
    int m_shieldLeft;
    int m_rechargeLeft;
    bool m_isShieldedByRule;
    Vector m_lastMove;

    // What it met in this tick.
    int m_rocks = 0;
    int m_missilesAloft = 0;
};

} // namespace quarters::asteroids
