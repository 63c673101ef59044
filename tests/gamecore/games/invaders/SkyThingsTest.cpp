// Things and logic in Space Invaders. The cannon starts in row 24, with its muzzle at the left of column 3.
#include "gamecore/games/invaders/Definition.h"
#include "tests/support/ShooterLevels.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

/// With no rack, no shields, and an hour to last.
Match inTheSky(std::vector<std::string> changes)
{
    changes.insert(changes.begin(), {"formation=[]", "shields=0", "timeLimitSeconds=3600"});
    return Match(setupOf(invaders::definition(), changes));
}

} // namespace

TEST_CASE("an empty formation needs a level with a goal, and then no wave comes")
{
    CHECK(
        mentions(refusalOf([] { setupOf(invaders::definition(), {"formation=[]", kindWith("'size': 1")}); }),
                 "The formation is empty"));
    Match match(
        setupOf(invaders::definition(),
                {"formation=[]", quoting("logic", "[{'when': {'after': 50}, 'do': [{'end': 'win'}]}]")}));
    play(match, ticksPerMinute);
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(match.ticks() == 50 * ticksPerSecond);
    CHECK(shown(match, "wave") == 1);
}

TEST_CASE("a cannon stops at what is solid, at any speed")
{
    for (const std::string speed : {"1", "3", "4"}) {
        Match match
            = inTheSky({kindWith("'touch': 'solid'"), layerWith({{'k', {10, 24}}}), "cannonSpeed=" + speed});
        play(match, 200, "0 1 right press");
        CHECK(shown(match, "cannon") >= 72);
        CHECK(shown(match, "cannon") <= 73);
    }
}

TEST_CASE("at the screen's edge a bouncer turns back, and a drifter disappears")
{
    Match match = inTheSky({kindWith("'motion': 'bounce', 'speed': 20",
                                     "{'name': 'd', 'symbol': 'd', 'motion': 'drift', 'speed': 20}"),
                            layerWith({{'k', {10, 4}}, {'d', {10, 6}}})});
    play(match, 600);
    CHECK(thingsOf(match, "k") == 1);
    CHECK(thingsOf(match, "d") == 0);
}

TEST_CASE("a thing that drifts off the screen is not covered by something elsewhere")
{
    for (const std::string heading : {"up", "left", "right"}) {
        Match match
            = inTheSky({kindWith("'motion': 'drift', 'speed': 5, 'heading': '" + heading + "'",
                                 "{'name': 'd', 'symbol': 'd'}"),
                        layerWith({{'k', {10, 4}}, {'d', {20, 12}}}),
                        quoting("logic", "[{'when': {'covered': 'k', 'by': 'd'}, 'do': [{'end': 'win'}]}]")});
        play(match, 600);
        CHECK(thingsOf(match, "k") == 0);
        CHECK(!match.isOver());
    }
}

TEST_CASE("marchers step, bomb and land as invaders do")
{
    Match match = inTheSky(
        {kindWith("'motion': 'march'"), layerWith({{'k', {5, 4}}, {'k', {8, 4}}}), "shielded=true"});
    int bombs = 0;
    while (!match.isOver() && match.ticks() < 2 * ticksPerMinute) {
        play(match, 10);
        bombs += flyersOf(match, "Bomb");
    }
    CHECK(bombs > 0);
    CHECK(flyersOf(match, "Invasion") == 1);
    CHECK(match.status().outcome == Outcome::Lost);
}

TEST_CASE("a wave's layer takes the formation's place only if it holds something that marches")
{
    const auto invadersWith = [](char symbol) {
        return flyersOf(Match(setupOf(invaders::definition(),
                                      {quoting("waves", "[{'layer': 'a'}]"), kindWith("'motion': 'march'"),
                                       layerWith({{symbol, {5, 4}}})})),
                        "Invader");
    };
    CHECK(invadersWith('G') == 1);
    CHECK(invadersWith('k') == 0);
    CHECK(invadersWith('=') == 55);
}

TEST_CASE("what an armoured invader leaves belongs to its wave")
{
    Match match = inTheSky({quoting("waves", "[{'layer': 'a', 'speed': 0, 'fireRate': 0}]"), "goalWaves=1",
                            kindWith("'motion': 'march', 'hits': 2, 'leaves': 'invader'"),
                            layerWith({{'k', {3, 10}}})});
    play(match, 400, "10 1 fire\n100 1 fire");
    CHECK(flyersOf(match, "Invader") == 1);
    CHECK(!match.isOver());
    play(match, 100, "0 1 fire");
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(match.status().scores[0] == 10);
}

TEST_CASE("a drawn shield stops a shot, and placing it again only mends it")
{
    Match match = inTheSky(
        {kindWith("'hits': 1"), layerWith({{'=', {3, 20}}, {'k', {3, 10}}}),
         quoting("logic", "[{'when': {'every': 1}, 'do': [{'spawn': 'shield', 'at': 'shield'}]}]")});
    play(match, 300, "10 1 fire\n70 1 fire\n130 1 fire\n190 1 fire");
    CHECK(thingsOf(match, "k") == 1);
    CHECK(flyersOf(match, "Shield") == 1);
}

TEST_CASE("a saucer drops what the cannon then catches, and the spread is that player's")
{
    Match match
        = inTheSky({kindWith("'touch': 'collect', 'motion': 'drift', 'heading': 'down', 'speed': 8"),
                    layerWith({{'U', {1, 20}}}),
                    quoting("logic",
                            "[{'when': {'destroyed': 'saucer'}, 'do': [{'spawn': 'k', 'at': 'here'}]},"
                            " {'when': {'touched': 'k'}, 'do': [{'set': 'shotsPerPress', 'to': 3}]}]")});
    play(match, 103, "10 1 fire\n100 1 fire");
    CHECK(flyersOf(match, "Shot") == 3);
}

TEST_CASE("a thing's shot is aimed at the cannon, and a pull draws the cannon along")
{
    Match fired = inTheSky({kindWith("'firesEvery': 1"), layerWith({{'k', {20, 10}}}),
                            quoting("logic", "[{'when': {'rises': 'deaths'}, 'do': [{'end': 'lose'}]}]")});
    play(fired, 240);
    CHECK(fired.status().outcome == Outcome::Lost);

    Match pulled = inTheSky({kindWith("'pull': 100"), layerWith({{'k', {14, 20}}})});
    play(pulled, 600);
    CHECK(std::abs(shown(pulled, "cannon") - 116) <= 3);
}

TEST_CASE("two cannons who take turns have a field, counters and an end each")
{
    Match match = inTheSky({"players=2",
                            quoting("logic",
                                    "[{'when': {'rises': 'shots'}, 'do': [{'add': 'n'}]},"
                                    " {'when': {'counter': 'n', 'atLeast': 2}, 'do': [{'end': 'win'}]},"
                                    " {'when': {'after': 5}, 'do': [{'end': 'lose'}]}]")});
    play(match, 900, "120 1 fire\n420 2 fire\n500 2 fire");
    CHECK(counterOf(match, "n") == Inspection::Numbers{1, 2});
    CHECK(match.status().outcome == Outcome::Lost);
    CHECK(match.ticks() < 510);
}

TEST_CASE("computer cannons shoot what can be destroyed, and spare a hostage")
{
    const Match start
        = inTheSky({kindWith("'hits': 3, 'size': 2", "{'name': 'h', 'symbol': 'h', 'hits': 1, 'size': 2}"),
                    layerWith({{'k', {6, 5}}, {'h', {12, 5}}, {'k', {18, 5}}}),
                    quoting("logic",
                            "[{'when': {'destroyed': 'h'}, 'do': [{'end': 'lose'}]},"
                            " {'when': {'none': 'k'}, 'do': [{'end': 'win'}]}]")});
    for (const std::string player : {"casual", "expert"})
        CHECK(playedBy(start.setup(), {player}, ticksPerMinute).status().outcome == Outcome::Won);
}

} // namespace quarters::test
