#include "app/ui/audio/Mixer.h"

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

constexpr std::size_t usualVoices = 16; ///< With more voices, the oldest effect is faded out.
constexpr std::size_t mostVoices = 32;  ///< This includes the voices that are fading out.
constexpr float voiceLevel = 0.7F;
constexpr float musicLevel = 0.6F;
constexpr float ceiling = 0.9F;
constexpr float gainStep = 1.F / samplesIn(20);
constexpr float peakDecay = 1 - 1.F / samplesIn(150);

} // namespace

void Mixer::play(const Events& events)
{
    for (Voice& voice : m_voices) {
        if (voice.kind() == Voice::Kind::Sustained)
            voice.release();
    }
    for (const Sound& sound : events.sustained)
        sustain(sound);
    // Twenty rocks that break in one tick make one bang: copies in step would only be louder.
    for (auto sound = events.sounds.begin(); sound != events.sounds.end(); ++sound) {
        if (std::find(events.sounds.begin(), sound, *sound) == sound)
            start(*sound, Voice::Kind::Once);
    }
}

void Mixer::sustain(const Sound& sound)
{
    const auto found = std::ranges::find_if(m_voices, [&](const Voice& voice) {
        return voice.kind() == Voice::Kind::Sustained && voice.sound() == sound;
    });
    if (found != m_voices.end())
        found->renew();
    else
        start(sound, Voice::Kind::Sustained);
}

void Mixer::start(const Sound& sound, Voice::Kind kind)
{
    if (m_voices.size() >= mostVoices)
        return;
    if (m_voices.size() >= usualVoices) {
        const auto oldest = std::ranges::find_if(m_voices, [](const Voice& voice) {
            return voice.kind() == Voice::Kind::Once && !voice.isReleased();
        });
        if (oldest != m_voices.end())
            oldest->release();
    }
    m_voices.emplace_back(sound, kind, ++m_voicesStarted);
}

void Mixer::Fader::set(int percent, bool atOnce)
{
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    wanted = share * share; // The square is closer to perceived loudness than a straight line.
    now = atOnce ? wanted : now;
}

float Mixer::Fader::next()
{
    return now += std::clamp(wanted - now, -gainStep, gainStep);
}

void Mixer::render(std::span<float> samples)
{
    std::ranges::fill(samples, 0.F);
    if (isSilent()) {
        m_effectsFader.now = m_effectsFader.wanted;
        m_peak = 0;
        return;
    }
    for (Voice& voice : m_voices)
        voice.addTo(samples);
    std::erase_if(m_voices, [](const Voice& voice) { return voice.isFinished(); });
    m_music.assign(samples.size(), 0);
    m_tunePlayer.addTo(m_music);

    constexpr float leastPeak = 1e-6F; // Far smaller numbers are slow to multiply.
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const float sum = samples[index] * voiceLevel;
        m_peak = std::max({std::abs(sum), m_peak * peakDecay, leastPeak});
        // Many effects are turned down together, which avoids distortion. The music gets the headroom that is
        // left.
        const float gain = m_effectsFader.next() / std::sqrt(1 + m_peak * m_peak);
        const float music = std::clamp(m_music[index] * musicLevel * m_musicFader.next(), -1.F, 1.F);
        samples[index] = ceiling * (gain * sum + (1 - gain * m_peak) * music);
    }
}

} // namespace quarters
