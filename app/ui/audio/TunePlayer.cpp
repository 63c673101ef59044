#include "app/ui/audio/TunePlayer.h"

#include <algorithm>

namespace quarters {

void TunePlayer::play(const Tune* tune, Mood mood)
{
    m_isPlaying = tune != nullptr;
    m_wantedMood = mood;
    if (tune == m_tune)
        return;
    for (Voice& voice : m_voices)
        voice.release();
    if (m_isPlaying) {
        m_tune = tune;
        m_sixteenth = 0;
        m_samplesToNext = 0;
    }
}

void TunePlayer::addTo(std::span<float> samples)
{
    while (!samples.empty()) {
        if (m_isPlaying && m_samplesToNext == 0)
            startNotes();
        const std::size_t count = m_isPlaying ? std::min(samples.size(), m_samplesToNext) : samples.size();
        for (Voice& voice : m_voices)
            voice.addTo(samples.first(count));
        samples = samples.subspan(count);
        m_samplesToNext -= std::min(count, m_samplesToNext);
    }
    std::erase_if(m_voices, [](const Voice& voice) { return voice.isFinished(); });
}

void TunePlayer::startNotes()
{
    constexpr int sixteenthsInABeat = 4;
    if (m_sixteenth % sixteenthsInABeat == 0)
        m_mood = m_wantedMood;
    const int samplesInASixteenth = 60 * sampleRate / (sixteenthsInABeat * m_tune->tempoIn(m_mood));
    for (const auto& [instrument, line, from] : m_tune->parts) {
        const Note* note = line.noteAt(m_sixteenth);
        if (note == nullptr || std::max(1, m_mood.level) < from.level || m_mood.danger < from.danger)
            continue;
        Sound sound = instrument;
        sound.ms = std::min(sound.ms, note->length * samplesInASixteenth / samplesIn(1));
        sound.semitones = {note->semitones};
        m_voices.emplace_back(sound, Voice::Kind::Once, static_cast<unsigned>(1 + note->start));
    }
    m_samplesToNext = samplesInASixteenth;
    ++m_sixteenth;
}

} // namespace quarters
