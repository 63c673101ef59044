// What tells the seats of a party apart: a colour, a pattern and a number.
#pragma once

#include "gamecore/base/Ticks.h"
#include "gamecore/game/Frame.h"
#include "gamecore/game/Input.h"

#include <algorithm>
#include <array>

namespace quarters {

/// The colour of that seat's snake. Those most easily confused, with each other or with fruit, come last.
constexpr Color partyColor(int seat)
{
    constexpr std::array<Color, maxSeats> colors{Color::Cyan,   Color::Orange, Color::Green, Color::Pink,
                                                 Color::Yellow, Color::Purple, Color::Blue,  Color::Red};
    return colors[seat];
}

/// The colour and pattern of that seat's snake.
constexpr Tile partyBody(int seat)
{
    return {
        .color = partyColor(seat), .patterned = seat > 0, .motif = static_cast<Motif>(std::max(0, seat - 1))};
}

/// "Player 3", for a seat that has no name.
Text playerCaption(int seat);

/// "P3", which marks where a seat starts. A bare number would look like a countdown.
Text seatTag(int seat);

/// Adds the seat's tag above a figure, or below it at the top of the frame. It fades away over a second,
/// of which `age` has passed.
void drawSeatTag(Frame& frame, int seat, const Rect& figure, Ticks age, Color color);

/// Adds a readout in the seat's colour, under its name.
void addPartyReadout(Frame& frame, int seat, Text value, bool isOut = false);

} // namespace quarters
