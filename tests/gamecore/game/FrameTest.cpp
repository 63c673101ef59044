#include "gamecore/game/Frame.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("a seat keeps its own colour, readout and focus until the frame is cleared")
{
    Frame frame;
    frame.readouts.push_back({.color = Color::Red});
    frame.addSeatReadout(4, Color::Cyan, {.color = Color::Muted});
    frame.seat(4).focus = Point{3, 7};
    frame.seat(0).color = Color::Pink;
    CHECK(frame.colorOfSeat(4) == Color::Cyan);
    CHECK(frame.seats.at(4).readout == 1U);
    CHECK(frame.focusOfSeat(4) == Point{3, 7});
    CHECK(!frame.focusOfSeat(0));
    frame.clear();
    CHECK(!frame.focusOfSeat(4));
}

TEST_CASE("where a game says nothing of its seats, they have the colours of its first readouts")
{
    Frame frame;
    frame.readouts = {{.color = Color::Red}, {.color = Color::Blue}};
    CHECK(frame.colorOfSeat(1) == Color::Blue);
    CHECK(frame.colorOfSeat(2) == Color::Ink);
}

} // namespace quarters::test
