// Sends a saucer, from each side in turn, when it has met none for long enough.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"

#include <vector>

namespace quarters::asteroids {

class SaucerMaker : public Flyer {
public:
    static constexpr std::string_view kind = "SaucerMaker";

    explicit SaucerMaker(const Rules& rules) : m_wave(rules.startWave) {}

    void beginInteractions() { m_ships.clear(); }
    void meet(const Saucer& /*saucer*/) { m_ticksWithout = 0; }
    void meet(const Ship& ship);
    void meet(const ScoreKeeper& keeper);
    void meet(const WaveMaker& maker);
    void tick(Stage& stage);
    void inspect(Inspection& fields) const
    {
        fields.hide(kind, m_ticksWithout, m_way, m_wave, m_shipY, m_score);
    }

private:
    int m_ticksWithout = 0;
    int m_way = 1;
    int m_wave;
    int m_shipY = 0;
    std::int64_t m_score = 0;    ///< That of the player whose turn it is, or of the last of a crew.
    std::vector<Vector> m_ships; ///< Those that it met in this tick.
};

} // namespace quarters::asteroids
