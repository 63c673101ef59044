#include "gamecore/Catalog.h"
#include "gamecore/match/Timeline.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Replay minuteOfSnake()
{
    return recordedGame({.setup = setupOf(findGame(catalog(), "snake")), .lineup = {"casual"}},
                        ticksPerMinute);
}

std::string verdictOn(const Replay& replay)
{
    return refusalOf([&] { Playback(replay).runToEnd(); });
}

} // namespace

TEST_CASE("a playback ends in the recorded state, and stays there")
{
    const Replay replay = minuteOfSnake();
    Playback playback(replay);
    playback.runToEnd();
    playback.step();
    CHECK(playback.match().ticks() == ticksPerMinute);
    CHECK(playback.match().hash() == replay.finalHash);
}

TEST_CASE("a playback refuses a record that the game departs from, and says by when")
{
    Replay replay = minuteOfSnake();
    SUBCASE("another seed")
    {
        ++replay.plan.setup.seed;
        CHECK(mentions(verdictOn(replay), "by 0:10"));
    }
    SUBCASE("a wrong hash on the way")
    {
        ++replay.hashes[2];
        CHECK(mentions(verdictOn(replay), "by 0:30"));
    }
    SUBCASE("a wrong hash at the end")
    {
        ++replay.finalHash;
        CHECK(mentions(verdictOn(replay), "by 1:00"));
    }
    SUBCASE("a missing hash")
    {
        replay.hashes.pop_back();
        CHECK(mentions(verdictOn(replay), "by 1:00"));
    }
    SUBCASE("an event that changes nothing, which would pass one play off as two")
    {
        replay.inputs.insert(replay.inputs.begin(), {0, {.seat = 1}});
        CHECK(mentions(verdictOn(replay), "by 0:00"));
    }
}

TEST_CASE("a playback refuses ticks after the end of the game")
{
    Replay replay
        = recordedGame({.setup = setupOf(findGame(catalog(), "snake"), {"wrap=false"})}, ticksPerMinute);
    REQUIRE(verdictOn(replay).empty());
    replay.ticks = Replay::maxTicks;
    CHECK(mentions(verdictOn(replay), "does not check"));
}

TEST_CASE("a timeline checks no further than it is asked to")
{
    Timeline timeline(minuteOfSnake());
    timeline.check(100);
    CHECK(!timeline.isChecked());
    CHECK(timeline.at(500).match().ticks() == 100);
    timeline.check(ticksPerHour);
    CHECK(timeline.isChecked());
    CHECK(timeline.at(-5).match().ticks() == 0);
    CHECK(timeline.at(ticksPerHour).atEnd());
}

TEST_CASE("in every game, seeking gives the state that playing gives, and play goes on from it")
{
    for (const GameDefinition* game : catalog()) {
        INFO(game->id);
        const Replay replay = recordedGame({.setup = setupOf(*game), .lineup = everydayLineup(*game)}, 1300);
        Timeline timeline(replay);
        timeline.check(replay.ticks);
        for (Playback straight(replay); !straight.atEnd(); straight.step()) {
            if (const Ticks tick = straight.match().ticks(); tick % 150 == 0 || tick % 299 == 0)
                CHECK(timeline.at(tick).match().hash() == straight.match().hash());
        }
        CHECK_NOTHROW(timeline.at(replay.ticks / 2).runToEnd());
    }
}

} // namespace quarters::test
