// How fast the snake goes, when its next move is due, and what that speed makes a fruit worth.
#pragma once

#include "gamecore/base/Ticks.h"
#include "gamecore/game/Inspection.h"

namespace quarters::snake {

class Pace {
public:
    explicit Pace(int movesPerSecond) : m_speed(movesPerSecond * hundredths) {}

    /// A step that can be felt at any speed.
    void faster();
    void slower();
    void setSpeed(int movesPerSecond) { m_speed = movesPerSecond * hundredths; }
    void speedUp(int hundredthsOfAMove);

    /// One tick passes; true if the snake moves in it.
    bool advance();
    bool movesNextTick() const { return m_progress + m_speed >= oneMove; }
    /// How far the last move has come by the end of this tick, in percent.
    int percentOfMove() const { return 100 * (m_progress + m_speed) / oneMove; }
    int movesPerSecond() const { return m_speed / hundredths; }
    int hundredthsPerSecond() const { return m_speed; }

    /// The average speed since the last fruit, so that a dash at the last moment gains nothing.
    int takeFruitPoints();

    void inspect(Inspection& fields) const { fields.hide("pace", m_speed, m_progress, m_speedSum, m_ticks); }

private:
    static constexpr int hundredths = 100;
    static constexpr int oneMove = ticksPerSecond * hundredths;

    int m_speed;
    int m_progress = 0;
    std::int64_t m_speedSum = 0;
    Ticks m_ticks = 0;
};

} // namespace quarters::snake
