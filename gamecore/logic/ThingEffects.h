// The sounds and sparks of things, which are the same in every game.
#pragma once

#include "gamecore/game/Events.h"
#include "gamecore/logic/Program.h"

namespace quarters::logic {

inline constexpr Sound collectSound{
    .wave = Waveform::Triangle, .fromHz = 784, .ms = 50, .volume = 55, .notes = 3, .semitones = {0, 5, 12}};
inline constexpr Sound pushSound{.wave = Waveform::Noise, .fromHz = 500, .toHz = 250, .ms = 70, .volume = 30};
inline constexpr Sound hitSound{.wave = Waveform::Square, .fromHz = 300, .toHz = 180, .ms = 60, .volume = 30};
inline constexpr Sound destroySound{
    .wave = Waveform::Noise, .fromHz = 1800, .toHz = 150, .ms = 400, .volume = 60};

/// For a thing that has been collected or destroyed. Its area is in the frame's units.
inline void showEndOf(const Kind& kind, const Sound& sound, const Rect& area, Events& events)
{
    events.play(sound);
    events.burst({.at = area.center(),
                  .reach = 2 * area.width,
                  .sparks = 8 + 4 * kind.size,
                  .color = kind.look.color});
    if (kind.points != 0)
        events.gain({area.center(), kind.points, area.height / kind.size, kind.look.color});
}

} // namespace quarters::logic
