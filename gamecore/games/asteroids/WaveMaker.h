// Sends the next wave of rocks when it has met none for a while.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"

#include <vector>

namespace quarters::asteroids {

class WaveMaker : public Flyer {
public:
    static constexpr std::string_view kind = "WaveMaker";
    static constexpr int pauseTicks = 5 * ticksPerSecond / 2;
    static constexpr int rocklessWaveTicks = 20 * ticksPerSecond;

    explicit WaveMaker(const Rules& rules) : m_wave(rules.startWave), m_keepClear(rules.field().center()) {}

    int wave() const { return m_wave; }

    /// The wave is not over yet.
    void hold() { m_ticksLeft = pauseTicks; }

    void beginInteractions() { m_ships.clear(); }
    void meet(const Asteroid& /*rock*/) { hold(); }
    void meet(const Ship& ship);
    void tick(Stage& stage);
    void inspect(Inspection& fields) const;

private:
    static constexpr int elbowRoom = 200;

    Vector placeOnEdge(Stage& stage) const;

    int m_wave;
    bool m_hasBegun = false;
    int m_ticksLeft = 0;
    Vector m_keepClear;          ///< Where it last met a ship.
    std::vector<Vector> m_ships; ///< Those that it met in this tick.
};

} // namespace quarters::asteroids
