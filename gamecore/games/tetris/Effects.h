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
inline constexpr Sound fault{.wave = Waveform::Square, .fromHz = 147, .toHz = 131, .ms = 90, .volume = 24};
inline constexpr Sound threat{.wave = Waveform::Square, .fromHz = 233, .ms = 50, .volume = 20, .notes = 2};
inline constexpr Sound rise{.wave = Waveform::Noise, .fromHz = 300, .toHz = 900, .ms = 120, .volume = 40};
inline constexpr Sound knockOut{
    .wave = Waveform::Noise, .fromHz = 1500, .toHz = 100, .ms = 450, .volume = 65};
inline constexpr Sound alarm{
    .wave = Waveform::Square, .fromHz = 740, .ms = 90, .volume = 22, .notes = 4, .semitones = {0, -6, 0, -6}};
inline constexpr Sound boom{.wave = Waveform::Sine, .fromHz = 130, .toHz = 40, .ms = 350, .volume = 70};

} // namespace sounds

/// The colour that a clear's name and sparks have.
Color colorOf(const Clear& clear);

/// How strong a clear's effects are. From the weakest: lines, a tetris, a spin, a long combo, and above all a
/// perfect clear.
int weightOf(const Clear& clear);

void celebrate(const Clear& clear, const std::vector<int>& rows, const Layout& layout, Events& events);
void showPoints(const Clear& clear, const Piece& piece, const Layout& layout, Events& events);
void markTheEnd(Outcome outcome, const Layout& layout, Events& events);

} // namespace quarters::tetris
