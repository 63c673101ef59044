// Synthesises one Sound with an oscillator, a low-pass filter, and an envelope that starts and ends at zero
// so that nothing clicks.
#pragma once

#include "gamecore/game/Sound.h"

#include <random>
#include <span>

namespace quarters {

inline constexpr int sampleRate = 48'000;

constexpr int samplesIn(int ms)
{
    return ms * (sampleRate / 1000);
}

class Voice {
public:
    enum class Kind : std::uint8_t { Once, Sustained };

    Voice(const Sound& sound, Kind kind, unsigned noiseSeed);

    /// Adds its next samples to what is there.
    void addTo(std::span<float> samples);

    /// Keeps a sustained voice going a little longer. One that is not renewed fades by itself, so
    /// a paused game falls silent without being told to.
    void renew();
    /// Fades out quickly.
    void release() { m_samplesLeft = 0; }

    const Sound& sound() const { return m_sound; }
    Kind kind() const { return m_kind; }
    bool isReleased() const { return m_samplesLeft <= 0; }
    bool isFinished() const { return isReleased() && m_gate <= 0; }

private:
    int noteCount() const;
    float progress() const;
    void tune();
    float oscillate();
    float fade() const;
    void advance();

    Sound m_sound;
    Kind m_kind;
    int m_noteLength;
    int m_samplesLeft = 0; ///< The samples until it is released.
    int m_note = 0;
    int m_placeInNote = 0;

    float m_gate = 0;
    float m_phase = 0;
    float m_phaseStep = 0;
    float m_smoothing = 1; ///< The filter's coefficient: 1 lets everything through.
    float m_loudness = 0;
    std::array<float, 2> m_filter{};
    std::minstd_rand m_noise;
};

} // namespace quarters
