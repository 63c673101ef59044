// The tunes that end a match. Among rivals the right one depends on who is listening, so there the game
// plays none and the window chooses.
#pragma once

#include "gamecore/game/Sound.h"

namespace quarters::verdict {

inline constexpr Sound won{
    .wave = Waveform::Square, .fromHz = 392, .ms = 110, .volume = 35, .notes = 4, .semitones = {0, 5, 9, 12}};
inline constexpr Sound drawn{.wave = Waveform::Triangle, .fromHz = 330, .ms = 200, .volume = 60, .notes = 2};
inline constexpr Sound lost{.wave = Waveform::Triangle,
                            .fromHz = 330,
                            .ms = 170,
                            .volume = 60,
                            .notes = 4,
                            .semitones = {0, -4, -7, -12}};

} // namespace quarters::verdict
