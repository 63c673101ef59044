#include "gamecore/games/tetris/Effects.h"

#include "gamecore/game/Verdict.h"

namespace quarters::tetris {

namespace {

constexpr Sound winSound{.wave = Waveform::Triangle,
                         .fromHz = 392,
                         .ms = 130,
                         .volume = 60,
                         .notes = 6,
                         .semitones = {0, 4, 7, 12, 7, 19}};

/// A longer chord for a better clear, and a higher one as a combo grows.
Sound soundOf(const Clear& clear)
{
    constexpr std::array scale{523, 587, 659, 698, 784, 880, 988, 1047};
    const int extraNotes = clear.spin == Spin::None ? 1 : 2;
    return {.wave = clear.isDifficult() ? Waveform::Square : Waveform::Triangle,
            .fromHz = scale[std::min<std::size_t>(clear.combo, scale.size() - 1)],
            .ms = 55,
            .volume = clear.isDifficult() ? 30 : 52,
            .notes = clear.perfect ? 6 : clear.lines + extraNotes,
            .semitones = {0, 4, 7, 12, 16, 19}};
}

} // namespace

Color colorOf(const Clear& clear)
{
    if (clear.spin != Spin::None)
        return Color::Purple;
    return clear.lines == 4 ? Color::Cyan : Color::Ink;
}

void celebrate(const Clear& clear, const std::vector<int>& rows, const Layout& layout, Events& events)
{
    events.play(soundOf(clear));
    if (!clear.isDifficult() && !clear.perfect)
        return;
    events.jolt(12);
    for (const int row : rows) {
        for (const int x : {layout.well.x, layout.well.x + layout.well.width}) {
            events.burst({.at = {x, layout.areaOf({0, row}).center().y},
                          .reach = 2 * Layout::unit,
                          .sparks = 6,
                          .color = clear.perfect ? Color::Yellow : colorOf(clear)});
        }
    }
}

void markTheEnd(Outcome outcome, const Layout& layout, Events& events)
{
    if (outcome == Outcome::Lost) {
        events.play(verdict::lost);
        events.jolt(35);
        return;
    }
    events.play(winSound);
    for (const Color color : {Color::Cyan, Color::Yellow, Color::Purple})
        events.burst({.at = layout.well.center(), .reach = 9 * Layout::unit, .sparks = 20, .color = color});
}

} // namespace quarters::tetris
