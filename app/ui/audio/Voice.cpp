#include "app/ui/audio/Voice.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace quarters {

namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;
constexpr float attackSamples = samplesIn(3);
constexpr float releaseSamples = samplesIn(20);
constexpr int renewalSamples = samplesIn(120); ///< This is long enough to bridge a few late ticks.
constexpr int samplesPerTuning = 32;

/// Rounds the corner where a wave jumps (polyBLEP), which would otherwise alias into a whine.
float softenedJump(float phase, float step)
{
    if (phase < step) {
        const float after = 1 - phase / step;
        return -after * after;
    }
    if (phase > 1 - step) {
        const float before = 1 - (1 - phase) / step;
        return before * before;
    }
    return 0;
}

float sawAt(float phase, float step)
{
    return 2 * phase - 1 - softenedJump(phase, step);
}

/// Gives the gain that brings the waveforms to about the same loudness.
float balanceOf(Waveform wave, float smoothing)
{
    switch (wave) {
    case Waveform::Square:
        return 0.6F;
    case Waveform::Saw:
        return 0.85F;
    case Waveform::Noise:
        return 1.2F / std::sqrt(smoothing); // The filter removes more of a darker noise.
    default:
        return 1;
    }
}

} // namespace

Voice::Voice(const Sound& sound, Kind kind, unsigned noiseSeed)
    : m_sound(sound)
    , m_kind(kind)
    , m_noteLength(samplesIn(std::clamp(sound.ms, 5, 5000)))
    , m_noise(noiseSeed)
{
    m_samplesLeft = kind == Kind::Sustained ? renewalSamples : m_noteLength * noteCount();
}

int Voice::noteCount() const
{
    return std::clamp(m_sound.notes, 1, static_cast<int>(m_sound.semitones.size()));
}

void Voice::renew()
{
    m_samplesLeft = renewalSamples;
}

void Voice::addTo(std::span<float> samples)
{
    for (float& sample : samples) {
        if (isFinished())
            return;
        if (m_placeInNote % samplesPerTuning == 0)
            tune();
        m_gate = std::clamp(m_gate + (isReleased() ? -1 / releaseSamples : 1 / attackSamples), 0.F, 1.F);
        m_filter[0] += m_smoothing * (oscillate() * m_loudness - m_filter[0]);
        m_filter[1] += m_smoothing * (m_filter[0] - m_filter[1]);
        sample += m_filter[1] * m_gate * fade();
        advance();
    }
}

void Voice::advance()
{
    m_samplesLeft = std::max(m_samplesLeft - 1, 0);
    if (++m_placeInNote < m_noteLength)
        return;
    m_placeInNote = 0;
    m_note = (m_note + 1) % noteCount();
    if (m_kind == Kind::Once && isReleased())
        m_gate = 0; // The note has faded already.
}

float Voice::progress() const
{
    return static_cast<float>(m_placeInNote) / static_cast<float>(m_noteLength);
}

void Voice::tune()
{
    const auto from = static_cast<float>(std::max(m_sound.fromHz, 1));
    const float glide = m_sound.toHz > 0 ? std::pow(static_cast<float>(m_sound.toHz) / from, progress()) : 1;
    const float interval = std::exp2(static_cast<float>(m_sound.semitones[m_note]) / 12);
    const float hz = std::clamp(from * glide * interval, 20.F, 12'000.F);
    // Low notes keep enough overtones to be heard on a laptop, and high notes lose the shrill ones.
    const float cutoff = m_sound.wave == Waveform::Noise ? hz : std::clamp(6 * hz, 900.F, 4500.F);
    m_phaseStep = hz / sampleRate;
    m_smoothing = 1 - std::exp(-fullTurn * cutoff / sampleRate);
    m_loudness
        = balanceOf(m_sound.wave, m_smoothing) * static_cast<float>(std::clamp(m_sound.volume, 0, 100)) / 100;
}

float Voice::oscillate()
{
    m_phase += m_phaseStep;
    if (m_phase >= 1)
        m_phase -= 1;
    switch (m_sound.wave) {
    case Waveform::Sine:
        return std::sin(fullTurn * m_phase);
    case Waveform::Triangle:
        return 1 - 4 * std::abs(m_phase - 0.5F);
    case Waveform::Square:
        return sawAt(m_phase, m_phaseStep) - sawAt(m_phase + (m_phase < 0.5F ? 0.5F : -0.5F), m_phaseStep);
    case Waveform::Saw:
        return sawAt(m_phase, m_phaseStep);
    case Waveform::Noise:
        return 2 * static_cast<float>(m_noise()) / static_cast<float>(std::minstd_rand::max()) - 1;
    }
    return 0;
}

float Voice::fade() const
{
    if (m_kind == Kind::Sustained)
        return 1;
    const float left = 1 - progress();
    return std::min(static_cast<float>(m_placeInNote) / attackSamples, left * std::sqrt(left));
}

} // namespace quarters
