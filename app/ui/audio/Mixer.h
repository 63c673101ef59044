// Turns each tick's events and the music into mono samples. It uses no device and no clock, so tests can
// check its output.
#pragma once

#include "app/ui/audio/TunePlayer.h"
#include "gamecore/game/Events.h"

#include <vector>

namespace quarters {

class Mixer {
public:
    /// Starts the tick's sounds, and ends the sustained ones that it no longer names.
    void play(const Events& events);
    /// See TunePlayer::play().
    void playMusic(const Tune* tune, Mood mood = {}) { m_tunePlayer.play(tune, mood); }
    /// Both volumes run from 0 to 100, and change in a quick ramp to avoid a click.
    void setVolume(int percent) { m_effectsFader.set(percent, m_voices.empty()); }
    void setMusicVolume(int percent) { m_musicFader.set(percent, m_tunePlayer.isSilent()); }
    /// Overwrites the samples. However many sounds overlap, they stay between -1 and 1.
    void render(std::span<float> samples);

    bool isSilent() const { return m_voices.empty() && m_tunePlayer.isSilent(); }
    /// Stops the effects at once. The music goes on.
    void dropEffects() { m_voices.clear(); }

private:
    struct Fader {
        float wanted = 1;
        float now = 1;

        void set(int percent, bool atOnce);
        /// Gives the gain for the next sample.
        float next();
    };

    void start(const Sound& sound, Voice::Kind kind);
    void sustain(const Sound& sound);

    std::vector<Voice> m_voices; ///< Oldest first.
    unsigned m_voicesStarted = 0;
    TunePlayer m_tunePlayer;
    std::vector<float> m_music; ///< This buffer is a member so that rendering does not allocate.
    Fader m_effectsFader;
    Fader m_musicFader;
    float m_peak = 0; ///< The recent peak of the summed effects, which sets the limiter's gain.
};

} // namespace quarters
