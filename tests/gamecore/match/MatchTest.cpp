#include "gamecore/match/Match.h"

#include "gamecore/games/snake/Definition.h"
#include "tests/gamecore/match/Clicker.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("a match takes presses and releases in turn, and only for seats and buttons that exist")
{
    Match match(setupOf(snake::definition()));
    match.step({{0, 0, false},
                {0, 0, true},
                {0, 0, true},
                {1, 0, true},
                {0, 12, true},
                {-1, -1, true},
                {0, 2, true},
                {0, 2, false}});
    CHECK(match.lastInput() == Input{{0, 0, true}, {0, 2, true}, {0, 2, false}});
    CHECK(match.releases(0) == Input{{0, 0, false}});
}

TEST_CASE("a match is not built from rules with problems")
{
    Setup setup = setupOf(snake::definition());
    setup.rules["width"] = 3;
    CHECK(refusalOf([&] { const Match match(setup); }).starts_with("width: 3 is out of range"));
}

TEST_CASE("no step reaches a game after its end")
{
    Match match(clickerSetup({"length=3"}));
    play(match, 3);
    REQUIRE(match.isOver());
    const std::uint64_t finalHash = match.hash();
    match.step({{0, 0, true}});
    CHECK(shown(match, "ticksLeft") == 0);
    CHECK(match.lastInput().empty());
    CHECK(match.hash() == finalHash);
}

TEST_CASE("a match keeps the events of its last step alone")
{
    Match match(clickerSetup());
    match.step({{0, 0, true}});
    CHECK(match.lastEvents().sounds.size() == 1);
    match.step({});
    CHECK(match.lastEvents().sounds.empty());
}

TEST_CASE("each computer player has dice of its own, and none acts after the end")
{
    Match match(clickerSetup({"seats=2", "length=20"}));
    Bots bots(match, {"casual", "casual"});
    Input input;
    for (; !match.isOver(); match.step({}))
        bots.act(match, input);
    bots.act(match, input);
    std::array<std::vector<int>, 2> pressed;
    for (const ButtonEvent& event : input)
        pressed[event.seat].push_back(event.button);
    CHECK(pressed[0].size() == 20);
    CHECK(pressed[0] != pressed[1]);
}

TEST_CASE("a replay notes a step once, however often it is asked to")
{
    Replay replay{.plan = {clickerSetup()}};
    Match match(replay.plan.setup);
    match.step({{0, 0, true}});
    replay.record(match);
    replay.record(match);
    CHECK(replay.inputs == Script{{0, {0, 0, true}}});
}

TEST_CASE("a copy goes its own way")
{
    Match match(setupOf(snake::definition()));
    Match copy = match;
    play(copy, 10, "0 1 up");
    CHECK(match.ticks() == 0);
    play(match, 10);
    CHECK(match.hash() != copy.hash());
}

TEST_CASE("a replay holds the presses that counted, and a hash for each period")
{
    Replay replay{.plan = {setupOf(snake::definition(), {"growthWait=0"})}};
    Match match(replay.plan.setup);
    while (match.ticks() < 2 * Replay::hashPeriod + 1) {
        match.step(match.ticks() < 5 ? Input() : Input{{0, 0, true}});
        replay.record(match);
    }
    CHECK(replay.inputs == Script{{5, {0, 0, true}}});
    CHECK(replay.hashes.size() == 2);
    CHECK(replay.sealed(match).finalHash == match.hash());
}

} // namespace quarters::test
