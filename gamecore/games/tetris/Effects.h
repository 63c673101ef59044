// The sounds and sparks of Tetris. What happens all the time is short and quiet.
#pragma once

#include "gamecore/game/Events.h"
#include "gamecore/games/tetris/Layout.h"
#include "gamecore/games/tetris/Scorer.h"

namespace quarters::tetris {

namespace sounds {

inline constexpr Sound move{.wave = Waveform::Triangle, .fromHz = 330, .ms = 22, .volume = 22};
inline constexpr Sound turn{.wave = Waveform::Triangle, .fromHz = 440, .toHz = 587, .ms = 40, .volume = 28};
inline constexpr Sound spin{.wave = Waveform::Triangle, .fromHz = 587, .toHz = 1175, .ms = 80, .volume = 42};
inline constexpr Sound lock{.wave = Waveform::Triangle, .fromHz = 196, .toHz = 147, .ms = 60, .volume = 45};
inline constexpr Sound drop{.wave = Waveform::Triangle, .fromHz = 220, .toHz = 65, .ms = 110, .volume = 65};
inline constexpr Sound hold{
    .wave = Waveform::Sine, .fromHz = 659, .ms = 40, .volume = 38, .notes = 2, .semitones = {0, -5}};
inline constexpr Sound levelUp{
    .wave = Waveform::Square, .fromHz = 784, .ms = 80, .volume = 22, .notes = 4, .semitones = {0, 5, 9, 12}};
inline constexpr Sound lastSeconds = lastSecondsSound;

} // namespace sounds

/// The colour that a clear's name and sparks have.
Color colorOf(const Clear& clear);

void celebrate(const Clear& clear, const std::vector<int>& rows, const Layout& layout, Events& events);
void markTheEnd(Outcome outcome, const Layout& layout, Events& events);

} // namespace quarters::tetris
