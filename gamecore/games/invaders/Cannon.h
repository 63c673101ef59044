// The player's cannon: it slides along the ground and fires straight up.
#pragma once

#include "gamecore/base/Fixed.h"
#include "gamecore/games/invaders/Kinds.h"

#include <optional>

namespace quarters::invaders {

class Cannon : public Flyer {
public:
    static constexpr std::string_view kind = "Cannon";
    static constexpr int wreckTicks = 80;
    // How far its muzzle can go.
    static constexpr int leftmost = 24;
    static constexpr int rightmost = 193;

    explicit Cannon(int seat, int shotsFired = 0, int x = leftmost);

    static const Bitmap& lookOf(int seat, const Rules& rules);

    const Rect& body() const { return m_body; }
    int seat() const { return m_seat; }
    int shotsFired() const { return m_shotsFired; }

    /// For a level's things and logic: how far it has rolled in this tick, and whether that is its first.
    int lastMove() const { return m_lastMove; }
    bool isNew() const { return m_age == 1; }
    /// It goes back so many pixels from something solid.
    void stopShort(int back);
    /// It rolls with the pull, as if on a slope.
    void pull(Fixed gain) { m_slip = m_slip + gain; }
    void raiseShield() { m_shieldLeft = 2 * ticksPerSecond; }
    void crash(Stage& stage);
    void explode(Stage& stage);

    void update(Stage& stage);
    void beginInteractions();
    void meet(const Shot& shot);
    void meet(const Farewell& farewell);
    void meet(const Rack& rack);
    void meet(const Robot& robot);
    void meet(const Invasion& /*invasion*/, Stage& stage) { explode(stage); }
    void hitBy(const Bomb& /*bomb*/, Stage& stage) { crash(stage); }
    void endInteractions(Stage& stage);
    void draw(Frame& frame, const Rules& rules) const;
    void inspect(Inspection& fields) const;

private:
    /// How many pixels a pull moves it in this tick.
    int slip();
    bool isShielded(const Rules& rules) const { return rules.shielded || m_shieldLeft > 0; }

    int m_seat;
    Rect m_body;
    int m_shotsFired;
    Ticks m_age = 0;
    int m_triggerLeft = 0; ///< For how much longer it remembers a press that it could not obey.
    int m_lastMove = 0;
    int m_shieldLeft = 0;
    Fixed m_slip;    ///< The speed that a pull has given it.
    Fixed m_slipped; ///< The part of a pixel by which that has moved it.

    // What it met in this tick.
    int m_shotsAloft = 0;
    bool m_isRackPaused = false;
    std::optional<int> m_robotsWay;
};

} // namespace quarters::invaders
