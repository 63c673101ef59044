// Lines up the next wave when it has met no invader for a moment.
#pragma once

#include "gamecore/games/invaders/Kinds.h"

namespace quarters::invaders {

class WaveMaker : public Flyer {
public:
    static constexpr std::string_view kind = "WaveMaker";
    /// Long enough for the last bomb and the last shot to clear the screen.
    static constexpr int pauseTicks = 2 * ticksPerSecond;
    static constexpr int emptyWaveTicks = 20 * ticksPerSecond;

    explicit WaveMaker(const Rules& rules) : m_wave(rules.startWave) {}

    int wave() const { return m_wave; }

    /// The wave is not over yet.
    void hold() { m_ticksLeft = pauseTicks; }

    void meet(const Invader& /*invader*/) { hold(); }
    void update(Stage& stage);
    void inspect(Inspection& fields) const { fields.hide(kind, m_wave, m_hasBegun, m_ticksLeft); }

private:
    int m_wave;
    bool m_hasBegun = false;
    int m_ticksLeft = 0;
};

} // namespace quarters::invaders
