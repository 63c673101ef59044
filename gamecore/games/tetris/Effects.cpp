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

int weightOf(const Clear& clear)
{
    constexpr int heaviest = 20;
    if (clear.perfect)
        return heaviest;
    int weight = clear.lines == 4 ? 6 : clear.lines;
    if (clear.spin == Spin::Full)
        weight = clear.lines > 0 ? 6 + clear.lines : 2;
    return std::min(weight + (clear.backToBack ? 1 : 0) + 2 * clear.combo, heaviest - 4);
}

void celebrate(const Clear& clear, const std::vector<int>& rows, const Layout& layout, Events& events)
{
    constexpr int weightOfARing = 5;
    const int weight = weightOf(clear);
    const Color color = clear.perfect ? Color::Yellow : colorOf(clear);
    events.play(soundOf(clear));
    for (const int row : rows) {
        for (const int x : {layout.well.x, layout.well.x + layout.well.width}) {
            events.burst({.at = {x, layout.areaOf({0, row}).center().y},
                          .reach = (4 + weight) * Layout::unit / 4,
                          .sparks = 3 + weight / 2,
                          .color = color});
        }
    }
    if (weight < weightOfARing || rows.empty())
        return;
    events.play(sounds::boom);
    events.jolt(3 * weight);
    const Point middle{layout.well.center().x,
                       layout.areaOf({0, (rows.front() + rows.back()) / 2}).center().y};
    for (int ring = 0; ring < weight / weightOfARing; ++ring)
        events.burst({middle, (8 + weight - 4 * ring) * Layout::unit / 2, 32 + weight, color, true});
}

void showPoints(const Clear& clear, const Piece& piece, const Layout& layout, Events& events)
{
    // Half-way to the middle, which keeps them clear of the words beside the well.
    const Point place = layout.areaOf({piece.left(), piece.top()}).center();
    events.gain({{(place.x + layout.well.center().x) / 2, place.y},
                 clear.points,
                 (12 + weightOf(clear)) * Layout::unit / 14,
                 clear.perfect ? Color::Yellow : colorOf(clear)});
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
