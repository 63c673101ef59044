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
    CHECK(frame.viewOf(4).color == Color::Cyan);
    CHECK(frame.seats.at(4).readout == 1U);
    CHECK(frame.viewOf(4).focus == Point{3, 7});
    CHECK(!frame.viewOf(0).focus);
    frame.clear();
    CHECK(!frame.viewOf(4).focus);
}

} // namespace quarters::test
