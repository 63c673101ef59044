// Plays a tune in a loop. It counts samples, so the end leads into the start without a gap.
#pragma once

#include "app/ui/audio/Voice.h"
#include "gamecore/game/Tune.h"

#include <vector>

namespace quarters {

class TunePlayer {
public:
    /// A different tune starts from its beginning. Null pauses the present tune. A new mood takes effect at
    /// the next beat.
    void play(const Tune* tune, Mood mood);
    /// Adds its next samples to what is there.
    void addTo(std::span<float> samples);

    bool isSilent() const { return !m_isPlaying && m_voices.empty(); }

private:
    void startNotes();

    const Tune* m_tune = nullptr;
    bool m_isPlaying = false;
    Mood m_mood;
    Mood m_wantedMood;
    std::int64_t m_sixteenth = 0;
    std::size_t m_samplesToNext = 0;
    std::vector<Voice> m_voices;
};

} // namespace quarters
