// What tells the seats of a party apart: a colour, a pattern and a number. A team shares only the colour.
#pragma once

#include "gamecore/base/Ticks.h"
#include "gamecore/game/Frame.h"
#include "gamecore/game/Input.h"
#include "gamecore/game/Teams.h"

#include <algorithm>
#include <array>

namespace quarters {

/// The colour of that seat's snake or well.
constexpr Color partyColor(int seat)
{
    return static_cast<Color>(colorCount + seat);
}

inline Color partyColor(int seat, const Teams& teams)
{
    return partyColor(teams.sideOf(seat));
}

/// The colour and pattern of that seat's snake.
inline Tile partyBody(int seat, const Teams& teams)
{
    return {.color = partyColor(seat, teams),
            .patterned = seat > 0,
            .motif = static_cast<Motif>(std::max(0, seat - 1))};
}

/// "Player 3", for a seat that has no name.
Text playerCaption(int seat);

/// "Team 2", for that seat's team.
Text teamCaption(int seat, const Teams& teams);

/// "Ada, Bo and Player 4". A seat may lack a name.
Text namesOfSeats(SeatSet seats, const std::vector<Text>& names);

/// "P3", which marks where a seat starts. A bare number would look like a countdown.
Text seatTag(int seat);

/// Adds the seat's tag above a figure, or below it at the top of the frame. It fades away over a second,
/// of which `age` has passed.
void drawSeatTag(Frame& frame, int seat, const Rect& figure, Ticks age, Color color);

/// Adds a readout in the seat's colour, under its name.
void addPartyReadout(Frame& frame, int seat, const Teams& teams, Text value, bool isOut = false);

} // namespace quarters
