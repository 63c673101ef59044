// Turns each tick's events into mono samples. It knows no device and no clock, so tests can listen.
#pragma once

#include "app/ui/audio/Voice.h"
#include "gamecore/game/Events.h"

#include <vector>

namespace quarters {

class Mixer {
public:
    /// Starts the tick's sounds, and ends the sustained ones that it no longer names.
    void play(const Events& events);
    /// From 0 to 100. The change is a quick ramp.
    void setVolume(int percent);
    /// Overwrites the samples. However many sounds overlap, they stay between -1 and 1.
    void render(std::span<float> samples);

    bool isSilent() const { return m_voices.empty(); }
    void clear() { m_voices.clear(); }

private:
    void start(const Sound& sound, Voice::Kind kind);
    void sustain(const Sound& sound);

    std::vector<Voice> m_voices; ///< Oldest first.
    unsigned m_voicesStarted = 0;
    float m_wantedGain = 1;
    float m_gain = 1;
    float m_peak = 0; ///< The recent height of the sum, which the limiter works against.
};

} // namespace quarters
