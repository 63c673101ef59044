#include "gamecore/games/blockade/Blockade.h"
#include "gamecore/games/blockade/Definition.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

#include <algorithm>

namespace quarters::test {

namespace {

using blockade::Blockade;
using Lengths = Inspection::Numbers;

/// Twelve cells a side, a move in every tick and a single round, unless changed.
Match duel(std::vector<std::string> changes = {})
{
    changes.insert(changes.begin(), {"width=12", "height=12", "movesPerSecond=60", "roundsToWin=1"});
    return Match(setupOf(blockade::definition(), changes));
}

Match duelAfter(const std::vector<std::string>& changes, Ticks ticks, std::string_view inputs = {})
{
    Match match = duel(changes);
    play(match, ticks, inputs);
    return match;
}

Frame pictureOf(const Match& match)
{
    Frame frame;
    match.draw(frame);
    return frame;
}

bool hasLabel(const Match& match, std::string_view words)
{
    return std::ranges::any_of(pictureOf(match).labels,
                               [&](const Label& label) { return label.text.english() == words; });
}

} // namespace

TEST_CASE("the snakes start in opposite quarters, one cell long, and head for each other's side")
{
    Match match = duel({"width=21", "height=14"});
    CHECK(shown<Cells>(match, "heads") == Cells{{5, 3}, {15, 10}});
    CHECK(shown<Lengths>(match, "lengths") == Lengths{1, 1});
    play(match, 2);
    CHECK(shown<Cells>(match, "heads") == Cells{{7, 3}, {13, 10}});
    CHECK(shown<Lengths>(match, "lengths") == Lengths{3, 3});
}

TEST_CASE("a single start is mirrored, and a start that faces a wall turns away from it")
{
    CHECK(shown<Cells>(duelAfter({"starts=[[11,2]]"}, 1), "heads") == Cells{{11, 3}, {0, 8}});
}

TEST_CASE("starts that cannot work are refused")
{
    CHECK(mentions(refusalOf([] { duel({"starts=[[2,2],[2,2]]"}); }), "starts: Both players"));
    CHECK(mentions(refusalOf([] { duel({"starts=[[0,0]]", R"(walls=["#"])"}); }), "inside a wall"));
    CHECK(mentions(refusalOf([] { duel({"starts=[[0,0]]", R"(walls=[".#","#."])"}); }), "faces a wall"));
}

TEST_CASE("the speed is in moves a second")
{
    for (const int speed : {1, 7, 25, 60}) {
        const Match match = duelAfter({"width=200", "movesPerSecond=" + std::to_string(speed)}, 120);
        CHECK(shown(match, "moves") == 2 * speed);
    }
}

TEST_CASE("a snake grows once a period, and its tail follows in between")
{
    const Match match = duelAfter({"growthPeriod=3"}, 7);
    CHECK(shown<Lengths>(match, "lengths") == Lengths{3, 3});
    const Frame frame = pictureOf(match);
    CHECK(frame.board.at({7, 3}).shape == TileShape::Empty);
    CHECK(frame.board.at({8, 3}).shape == TileShape::Tail);
    CHECK(frame.board.at({9, 3}).shape == TileShape::Body);
    CHECK(frame.board.at({10, 3}).shape == TileShape::Head);
}

TEST_CASE("whoever crashes alone loses")
{
    const auto outcomeOf = [](const std::vector<std::string>& changes, std::string_view inputs) {
        return duelAfter(changes, 8, inputs).status().outcome;
    };
    CHECK(outcomeOf({}, "0 1 up") == Outcome::Lost);
    CHECK(outcomeOf({}, "0 2 down") == Outcome::Won);
    CHECK(outcomeOf({R"(walls=["","","","......#"])"}, "") == Outcome::Lost);
    CHECK(outcomeOf({}, "1 1 down\n2 1 left\n3 1 up") == Outcome::Lost);
    CHECK(outcomeOf({"starts=[[3,3],[4,7]]"}, "0 2 up") == Outcome::Won);
}

TEST_CASE("meeting in a cell, swapping cells and crashing at once are draws")
{
    for (const char* period : {"growthPeriod=1", "growthPeriod=9"}) {
        const Match met = duelAfter({period, "starts=[[2,5],[6,5]]"}, 20);
        CHECK(met.status().outcome == Outcome::Draw);
        CHECK(shown<Cells>(met, "crashes") == Cells{{4, 5}, {4, 5}});

        const Match swapped = duelAfter({period, "starts=[[2,5],[5,5]]"}, 20);
        CHECK(swapped.status().outcome == Outcome::Draw);
        CHECK(shown<Cells>(swapped, "heads") == Cells{{3, 5}, {4, 5}});

        CHECK(duelAfter({period}, 20).status().outcome == Outcome::Draw);
    }
}

TEST_CASE("a head may enter the cell that a tail is leaving, but not one where it waits")
{
    const std::string chase = "starts=[[3,5],[4,5]]";
    CHECK(!duelAfter({chase, "growthPeriod=2"}, 1, "0 2 up").isOver());
    CHECK(duelAfter({chase, "growthPeriod=1"}, 1, "0 2 up").status().outcome == Outcome::Lost);
}

TEST_CASE("tails that run side by side keep to their own snakes")
{
    const Match match = duelAfter({"starts=[[3,0],[4,0]]", "growthPeriod=2"}, 9, "0 1 down\n0 2 down");
    const Frame frame = pictureOf(match);
    CHECK(frame.board.at({3, 5}).shape == TileShape::Tail);
    CHECK(frame.board.at({4, 5}).shape == TileShape::Tail);
    CHECK(frame.board.at({3, 7}).links == (side::top | side::bottom));
    CHECK(!frame.board.at({3, 7}).patterned);
    CHECK(frame.board.at({4, 7}).patterned);
}

TEST_CASE("quick turns queue in either style of steering, and the eyes show the next one at once")
{
    for (const char* inputs : {"0 1 down\n0 1 left\n0 2 up", "0 1 turnRight\n0 1 turnRight\n0 2 turnRight"}) {
        Match match = duelAfter({"movesPerSecond=10"}, 1, inputs);
        CHECK(pictureOf(match).board.at({3, 3}).facing == side::bottom);
        play(match, 11);
        CHECK(shown<Cells>(match, "heads") == Cells{{2, 4}, {8, 6}});
    }
    CHECK(shown<Cells>(duelAfter({}, 1, "0 1 turnLeft\n0 2 right"), "heads") == Cells{{3, 2}, {7, 8}});
}

TEST_CASE("a crash is shown where it happened, and then the next round is counted in")
{
    Match match = duelAfter({"roundsToWin=2", R"(walls=["","","",".....#"])"}, 2);
    CHECK(match.status() == Status{.outcome = Outcome::Playing, .scores = {0, 1}, .level = 1});
    CHECK(match.lastEvents().bursts.size() == 1);
    const Frame frame = pictureOf(match);
    REQUIRE(frame.tiles.size() == 1);
    CHECK(frame.tiles[0].area.center() == frame.board.areaOf({5, 3}).center());
    CHECK(hasLabel(match, "Player 2 wins the round"));

    play(match, Blockade::timing.resultTicks);
    CHECK(match.status().level == 2);
    CHECK((hasLabel(match, "P1") && hasLabel(match, "P2") && hasLabel(match, "3")));
    play(match, Blockade::timing.readyTicks());
    CHECK(shown(match, "moves") == 0);
    play(match, 2);
    CHECK(match.status() == Status{.outcome = Outcome::Lost, .scores = {0, 2}, .level = 2, .ranks = {2, 1}});
}

TEST_CASE("presses during a crash are forgotten, and the last one while getting ready counts")
{
    Match match = duel({"roundsToWin=2", "starts=[[2,5],[4,5]]"});
    play(match, 2 + Blockade::timing.resultTicks + Blockade::timing.readyTicks(),
         "10 2 up\n100 1 up\n110 1 down");
    CHECK(shown<Cells>(match, "heads") == Cells{{2, 6}, {3, 5}});
}

TEST_CASE("drawn rounds end a match as it stands")
{
    const Match level = duelAfter({"roundsToWin=3"}, 1000);
    CHECK(level.status() == Status{.outcome = Outcome::Draw, .scores = {0, 0}, .level = 3, .ranks = {1, 1}});
    const Match ahead = duelAfter({"roundsToWin=3"}, 1000, "0 2 down");
    CHECK(ahead.status() == Status{.outcome = Outcome::Won, .scores = {1, 0}, .level = 4, .ranks = {1, 2}});
}

TEST_CASE("players who have names are called by them, above the arena and when they win a round")
{
    Match match = duel({"roundsToWin=2"});
    play(match, 10, "0 1 up");
    Frame frame;
    frame.seatNames = {Text::literal("Ada"), Text::literal("Bo %1")};
    match.draw(frame);
    CHECK(frame.readouts.at(0).caption.english() == "Ada");
    CHECK(frame.readouts.at(1).caption.english() == "Bo %1");
    CHECK(frame.labels.at(0).text.english() == "Bo %1 wins the round");
}

TEST_CASE("the count-in between rounds keeps out of each snake's row and column")
{
    for (const char* starts :
         {"starts=[[8, 8], [23, 23]]", "starts=[[14, 16], [17, 15]]", "starts=[[4, 16], [16, 8]]"}) {
        CAPTURE(starts);
        Match match = duel({"width=32", "height=32", "roundsToWin=2", starts});
        while (shown(match, "round") == 1)
            match.step({});
        const Frame frame = pictureOf(match);
        const Label& count = frame.labels.back();
        REQUIRE(count.text.english() == "3");
        for (const SeatView& seat : frame.seats) {
            const Point center = count.area.center();
            CHECK(2 * std::abs(center.x - seat.focus->x) >= count.area.width + frame.board.cellSize());
            CHECK(2 * std::abs(center.y - seat.focus->y) >= count.area.height + frame.board.cellSize());
        }
    }
}

} // namespace quarters::test
