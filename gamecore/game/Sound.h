// A recipe for a sound effect. Games declare theirs as constants, and the app synthesises them.
#pragma once

#include <array>
#include <cstdint>

namespace quarters {

enum class Waveform : std::uint8_t { Sine, Triangle, Square, Saw, Noise };

struct Sound {
    Waveform wave = Waveform::Square;
    int fromHz = 440; ///< For noise, the pitch is how bright it is.
    int toHz = 0;     ///< The pitch glides here over each note; 0 keeps it steady.
    int ms = 100;     ///< The length of each note, which fades as it goes. A sustained sound loops unfaded.
    int volume = 50;  ///< Up to 100.
    int notes = 1;    ///< How many of the semitones to play, one after another.
    std::array<int, 6> semitones{};

    friend constexpr bool operator==(const Sound&, const Sound&) = default;
};

} // namespace quarters
