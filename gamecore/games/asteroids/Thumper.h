// The heartbeat: two low notes that quicken for as long as it meets both a ship and rocks.
#pragma once

#include "gamecore/games/asteroids/Kinds.h"

namespace quarters::asteroids {

class Thumper : public Flyer {
public:
    static constexpr std::string_view kind = "Thumper";
    static constexpr std::array<Sound, 2> beats{{
        {.wave = Waveform::Triangle, .fromHz = 110, .toHz = 82, .ms = 110, .volume = 60},
        {.wave = Waveform::Triangle, .fromHz = 98, .toHz = 73, .ms = 110, .volume = 60},
    }};

    void beginInteractions()
    {
        m_metShip = false;
        m_metRock = false;
    }

    void meet(const Asteroid& /*rock*/) { m_metRock = true; }
    void meet(const Ship& /*ship*/) { m_metShip = true; }

    void tick(Stage& stage)
    {
        constexpr int slowestGap = 30;
        constexpr int quickestGap = 8;
        constexpr int ticksPerQuickening = 127;
        if (!m_metShip || !m_metRock) {
            *this = {};
        } else if (++m_tension >= m_nextBeat) {
            stage.events.play(beats[m_beatsPlayed++ % 2]);
            m_nextBeat
                = m_tension + std::max<Ticks>(quickestGap, slowestGap - m_tension / ticksPerQuickening);
        }
    }

    void inspect(Inspection& fields) const { fields.hide(kind, m_tension, m_nextBeat, m_beatsPlayed); }

private:
    Ticks m_tension = 0;
    Ticks m_nextBeat = 0;
    unsigned m_beatsPlayed = 0;
    bool m_metShip = false;
    bool m_metRock = false;
};

} // namespace quarters::asteroids
