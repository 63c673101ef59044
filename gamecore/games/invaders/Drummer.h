// The march: four falling notes, which come faster as the rack thins.
#pragma once

#include "gamecore/games/invaders/Rack.h"

namespace quarters::invaders {

class Drummer : public Flyer {
public:
    static constexpr std::string_view kind = "Drummer";
    static constexpr std::array<Sound, 4> notes{{
        {.wave = Waveform::Square, .fromHz = 110, .ms = 80, .volume = 34},
        {.wave = Waveform::Square, .fromHz = 98, .ms = 80, .volume = 34},
        {.wave = Waveform::Square, .fromHz = 87, .ms = 80, .volume = 34},
        {.wave = Waveform::Square, .fromHz = 82, .ms = 80, .volume = 34},
    }};

    static constexpr int ticksPerNote(int invaders)
    {
        constexpr std::array fromInvaders{2, 3, 4, 5, 6, 7, 8, 10, 13, 17, 22, 28, 36, 43, 50};
        constexpr std::array ticks{5, 7, 9, 11, 12, 13, 14, 16, 19, 21, 24, 28, 34, 39, 46, 52};
        return ticks[std::ranges::upper_bound(fromInvaders, invaders) - fromInvaders.begin()];
    }

    void beginInteractions()
    {
        m_invaders = 0;
        m_metCannon = false;
    }

    void meet(const Rack& rack) { m_invaders = rack.muster().count; }
    void meet(const Cannon& /*cannon*/) { m_metCannon = true; }

    void tick(Stage& stage)
    {
        if (m_invaders == 0 || !m_metCannon || --m_ticksLeft > 0)
            return;
        stage.events.play(notes[m_note]);
        m_note = (m_note + 1) % notes.size();
        m_ticksLeft = ticksPerNote(m_invaders);
    }

    void inspect(Inspection& fields) const { fields.hide(kind, m_note, m_ticksLeft); }

private:
    std::size_t m_note = 0;
    int m_ticksLeft = 0;
    int m_invaders = 0;
    bool m_metCannon = false;
};

} // namespace quarters::invaders
