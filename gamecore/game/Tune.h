// Music as notes. Games declare theirs, and the app synthesises it.
#pragma once

#include "gamecore/game/Sound.h"

#include <string_view>
#include <vector>

namespace quarters {

/// How play stands, as far as the music follows it.
struct Mood {
    static constexpr int tense = 50;
    static constexpr int desperate = 100;

    int level = 1;
    int danger = 0; ///< Up to `desperate`.

    friend bool operator==(const Mood&, const Mood&) = default;
};

struct Note {
    int start = 0;     ///< In sixteenths.
    int length = 0;    ///< In sixteenths.
    int semitones = 0; ///< Above the pitch of its instrument.

    friend bool operator==(const Note&, const Note&) = default;
};

/// One instrument's line, in bars of four beats. It repeats by itself, so a drum needs only a bar or two.
class Line {
public:
    static constexpr int sixteenthsInABar = 16;

    /// Bars end in "|", and have 1, 2, 4, 8 or 16 steps each. A step is a note such as "F#4", where A4 is the
    /// instrument's own pitch; "x" for that pitch; "-" to hold the last note; or "." for a rest. Throws a
    /// Refusal.
    explicit Line(std::string_view bars);

    int length() const { return m_length; }
    /// The one that starts in that sixteenth of the tune, or null.
    const Note* noteAt(std::int64_t sixteenth) const;

private:
    void addBar(std::string_view bar);

    std::vector<Note> m_notes;
    int m_length = 0;
};

struct Part {
    Sound instrument; ///< Its `ms` is the longest that a note rings.
    Line line;
    Mood from; ///< It rests until both the level and the danger are this high.
};

struct Tune {
    int beatsPerMinute = 120;
    std::vector<Part> parts;

    /// Quicker with each level, up to a point, and with the danger.
    int tempoIn(Mood mood) const;
    /// The length of its longest line, in sixteenths.
    int length() const;
};

namespace instrument {

inline constexpr Sound flute{.wave = Waveform::Triangle, .ms = 1500, .volume = 42};
inline constexpr Sound reed{.wave = Waveform::Square, .ms = 900, .volume = 38};
inline constexpr Sound brass{.wave = Waveform::Saw, .ms = 900, .volume = 44};
inline constexpr Sound bell{.wave = Waveform::Sine, .ms = 2000, .volume = 30};
inline constexpr Sound pluck{.wave = Waveform::Square, .ms = 130, .volume = 13};
inline constexpr Sound bass{.wave = Waveform::Triangle, .ms = 2500, .volume = 42};
inline constexpr Sound kick{.wave = Waveform::Sine, .fromHz = 140, .toHz = 45, .ms = 110, .volume = 55};
inline constexpr Sound snare{.wave = Waveform::Noise, .fromHz = 2600, .ms = 90, .volume = 20};
inline constexpr Sound hat{.wave = Waveform::Noise, .fromHz = 9000, .ms = 30, .volume = 11};

} // namespace instrument

} // namespace quarters
