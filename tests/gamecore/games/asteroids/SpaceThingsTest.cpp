// Things and logic in Asteroids. The ship arrives after half a second, at the top left of cell [16, 10].
#include "gamecore/game/GameWrapper.h"
#include "gamecore/games/asteroids/Asteroids.h"
#include "gamecore/games/asteroids/Definition.h"
#include "gamecore/rules/Fingerprint.h"
#include "tests/support/ShooterLevels.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

Match inSpace(std::vector<std::string> changes)
{
    changes.insert(changes.begin(), quoting("waves", "[{'rocks': 0, 'speed': 0, 'saucerEvery': 0}]"));
    return Match(setupOf(asteroids::definition(), changes));
}

Cell shipOf(const Match& match)
{
    return shown<Cell>(match, "ship");
}

} // namespace

TEST_CASE("a ship collects a thing once, scores it, and finds what it leaves")
{
    Match match = inSpace({kindWith("'touch': 'collect', 'points': 7, 'leaves': 'ash'", "{'name': 'ash'}"),
                           layerWith({{'k', {16, 7}}}),
                           quoting("logic",
                                   "[{'when': {'touched': 'k'}, 'do': [{'add': 'got'}]},"
                                   " {'when': {'touched': 'ash'}, 'do': [{'add': 'passed'}]}]")});
    play(match, 100, "30 1 thrust press");
    CHECK(match.status().scores[0] == 7);
    CHECK(thingsOf(match, "k") == 0);
    CHECK(counterOf(match, "got")[0] == 1);
    CHECK(counterOf(match, "passed")[0] == 1);
}

TEST_CASE("a sentence can stop the rocks for a while, and they then fly on as they did")
{
    const auto rockAfter = [](Ticks ticks, const std::string& actions) {
        Match match = inSpace({quoting("waves", "[{'rocks': 0, 'speed': 60, 'saucerEvery': 0}]"),
                               layerWith({{'1', {3, 3}}}),
                               quoting("logic", "[{'when': {'after': 0.5}, 'do': [" + actions + "]}]")});
        play(match, ticks);
        return GameWrapper<asteroids::Asteroids>::unwrap(match.game())
            .mix()
            .find<asteroids::Asteroid>()
            ->body()
            .position;
    };
    const std::string stop = "{'set': 'rockSpeed', 'to': 0, 'for': 1}";
    const std::string nothing = "{'add': 'n'}";
    CHECK(rockAfter(40, nothing) != rockAfter(80, nothing));
    CHECK(rockAfter(40, stop) == rockAfter(80, stop));
    CHECK(rockAfter(160, stop) == rockAfter(100, nothing));
}

TEST_CASE("a ship stops at what is solid for as long as it thrusts, and slides along it")
{
    std::vector<Placed> wall(32);
    for (int x = 0; x < 32; ++x)
        wall[x] = {'k', {x, 6}};
    Match match = inSpace({kindWith("'touch': 'solid'"), layerWith(wall), "thrust=2000", "topSpeed=2000"});
    play(match, ticksPerMinute, "30 1 thrust press");
    CHECK(shipOf(match) == Cell{640, 7 * 40 + 14});

    Match slanted = inSpace({kindWith("'touch': 'solid'"), layerWith(wall)});
    play(slanted, 190, "30 1 right press\n42 1 right release\n42 1 thrust press");
    CHECK(shipOf(slanted).y == 7 * 40 + 14);
    CHECK(shipOf(slanted).x > 1000);
    CHECK(shown(slanted, "lives") == 4);
}

TEST_CASE("a ship pushes a thing cell by cell until it is in the way of another")
{
    Match match = inSpace({kindWith("'touch': 'push'", "{'name': 'w', 'symbol': 'w', 'touch': 'solid'}"),
                           layerWith({{'k', {16, 7}}, {'w', {16, 4}}}),
                           quoting("logic", "[{'when': {'touched': 'k'}, 'do': [{'add': 'pushes'}]}]")});
    play(match, 300, "30 1 thrust press");
    CHECK(counterOf(match, "pushes")[0] == 2);
    CHECK(shipOf(match).y == 6 * 40 + 14);
}

TEST_CASE("a solid thing waits until the ship has left its place")
{
    Match match = inSpace({kindWith("'touch': 'solid'"), layerWith({{'k', {16, 10}}})});
    play(match, 60);
    CHECK(thingsOf(match, "k") == 0);
    play(match, 60, "0 1 thrust press");
    CHECK(thingsOf(match, "k") == 1);
}

TEST_CASE("what is deadly warns before it appears, and a shielded ship survives it")
{
    for (const std::string deadly : {"k", "rock"}) {
        INFO(deadly);
        const std::vector level{
            kindWith("'touch': 'deadly'"),
            quoting("logic", "[{'when': {'after': 1}, 'do': [{'spawn': '" + deadly + "', 'at': 'here'}]}]")};
        Match match = inSpace(level);
        play(match, 100);
        CHECK(figuresOf(match).at(0).state == ThingFigure::State::Warning);
        CHECK(shown(match, "lives") == 4);
        play(match, 20);
        CHECK(shown(match, "lives") == 3);

        Match safe = inSpace({level[0], level[1], "shielded=true"});
        play(safe, 300);
        CHECK(shown(safe, "lives") == 4);
    }
}

TEST_CASE("a shielded ship touches each rock once as it passes through, and a sentence can take that one")
{
    for (const bool removes : {false, true}) {
        const std::string more
            = removes ? ", {'remove': 'rock', 'at': 'here'}, {'remove': 'rock', 'at': 'here'}" : "";
        Match match = inSpace(
            {layerWith({{'2', {16, 7}}, {'2', {2, 2}}}), "shielded=true",
             quoting("logic", "[{'when': {'touched': 'rock'}, 'do': [{'add': 'n'}" + more + "]}]")});
        play(match, 120, "30 1 thrust press");
        CHECK(counterOf(match, "n")[0] == 1);
        CHECK(flyersOf(match, "Asteroid") == (removes ? 1 : 2));
    }
}

TEST_CASE("each missile takes one hit, however fast it is, and the thing shows what it has left")
{
    Match match = inSpace({kindWith("'hits': 2, 'points': 50, 'size': 2"), layerWith({{'k', {15, 3}}}),
                           "missileSpeed=3000",
                           quoting("logic", "[{'when': {'destroyed': 'k'}, 'do': [{'end': 'win'}]}]")});
    play(match, 48, "40 1 fire");
    CHECK(figuresOf(match).at(0).hitsLeft == 1);
    CHECK(figuresOf(match).at(0).state == ThingFigure::State::Hit);
    play(match, 60, "0 1 fire");
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(match.status().scores[0] == 50);
    Frame frame;
    match.draw(frame);
    CHECK(frame.figures.at(0).at(2).value.english() == "100%");
}

TEST_CASE("things drift round the edge, bounce off what is solid, follow their track, chase and expire")
{
    const auto placeAfter = [](Ticks ticks, const std::string& fields, const std::vector<Placed>& things) {
        Match match = inSpace(
            {kindWith(fields, "{'name': 'w', 'symbol': 'w', 'touch': 'solid'}, {'name': 't', 'symbol': 't'}"),
             layerWith(things)});
        play(match, ticks);
        const Rect area = figuresOf(match).at(0).area;
        return Cell{(area.x + 80) / 160, (area.y + 80) / 160};
    };
    CHECK(placeAfter(120, "'motion': 'drift', 'heading': 'left'", {{'k', {1, 0}}}) == Cell{29, 0});
    CHECK(placeAfter(150, "'motion': 'bounce'", {{'k', {5, 0}}, {'w', {8, 0}}}) == Cell{4, 0});
    CHECK(placeAfter(120, "'motion': 'track', 'along': 't'",
                     {{'k', {0, 0}}, {'t', {1, 0}}, {'t', {2, 0}}, {'t', {2, 1}}, {'t', {2, 2}}})
          == Cell{2, 2});
    CHECK(placeAfter(600, "'motion': 'chase', 'size': 2", {{'k', {5, 3}}}) == Cell{15, 9});
    CHECK(placeAfter(60, "'lastsSeconds': 1", {{'k', {0, 0}}, {'t', {9, 9}}}) == Cell{9, 9});
}

TEST_CASE("a pull has its stated strength at 200 pixels, and a negative one repels")
{
    for (const int pull : {40, -40}) {
        Match match = inSpace(
            {kindWith("'size': 2, 'pull': " + std::to_string(pull)), layerWith({{'k', {20, 9}}}), "drag=0"});
        play(match, 90);
        CHECK(std::abs(shipOf(match).x - 640 - pull / 2) <= 2);
        CHECK(shipOf(match).y == 400);
    }
}

TEST_CASE("a thing fires at the ship, unless something solid is between them")
{
    const std::string kinds = kindWith("'firesEvery': 1, 'touch': 'solid'",
                                       "{'name': 'w', 'symbol': 'w', 'touch': 'solid', 'size': 4}");
    Match exposed = inSpace({kinds, layerWith({{'k', {3, 10}}})});
    Match covered = inSpace({kinds, layerWith({{'k', {3, 10}}, {'w', {9, 8}}})});
    play(exposed, 200);
    play(covered, 200);
    CHECK(shown(exposed, "lives") == 3);
    CHECK(shown(covered, "lives") == 4);
}

TEST_CASE("a timed spread ends, and each of its missiles counts as a shot")
{
    Match match
        = inSpace({quoting("logic",
                           "[{'when': {'after': 0}, 'do': [{'set': 'shotsPerPress', 'to': 3, 'for': 1}]},"
                           " {'when': {'rises': 'shots'}, 'do': [{'add': 'seen'}]}]")});
    play(match, 80, "40 1 fire\n70 1 fire");
    CHECK(flyersOf(match, "Missile") == 4);
    CHECK(counterOf(match, "seen")[0] == 4);
}

TEST_CASE("a wave's layer comes with it, and its things with hits hold the wave")
{
    Match match = inSpace(
        {quoting("waves", "[{'rocks': 0, 'saucerEvery': 0}, {'rocks': 0, 'saucerEvery': 0, 'layer': 'a'}]"),
         kindWith("'hits': 1, 'size': 2"), layerWith({{'k', {15, 3}}}), "goalWaves=2"});
    CHECK(thingsOf(match, "k") == 0);
    play(match, ticksPerMinute);
    CHECK(thingsOf(match, "k") == 1);
    CHECK(shown(match, "wave") == 2);
    play(match, 60, "0 1 fire");
    CHECK(match.status().outcome == Outcome::Won);
}

TEST_CASE("the last rock's points are paid before a sentence ends the game")
{
    Match match = inSpace({layerWith({{'1', {16, 5}}}), "width=1320",
                           quoting("logic", "[{'when': {'none': 'rock'}, 'do': [{'end': 'win'}]}]")});
    play(match, 120, "40 1 fire");
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(match.status().scores[0] == 100);
}

TEST_CASE("a wave's layer must exist, and its name is no part of the fingerprint")
{
    const auto printOf = [](const std::string& layers, const std::string& named) {
        const Setup setup
            = setupOf(asteroids::definition(),
                      {quoting("layers", layers), quoting("waves", "[{'layer': '" + named + "'}]")});
        return fingerprint(asteroids::definition().rules, setup.rules);
    };
    const std::string two = "[{'name': 'x', 'rows': ['1']}, {'name': 'y', 'rows': ['2']}]";
    CHECK(printOf(two, "x") == printOf("[{'name': 'z', 'rows': ['1']}, {'name': 'y', 'rows': ['2']}]", "z"));
    CHECK(printOf(two, "x") != printOf(two, "y"));
    CHECK(mentions(refusalOf([&] { printOf(two, "boss"); }), "Row 1, layer: There is no layer \"boss\""));
    CHECK(mentions(refusalOf([&] { printOf("[]", "boss"); }), "There is no layer \"boss\""));
}

TEST_CASE("a stage clears the field and puts the ship back")
{
    Match match = inSpace({quoting("waves", "[{'saucerEvery': 0}]"), "shielded=true", kindWith("'size': 1"),
                           layerWith({{'k', {0, 0}}}, true),
                           quoting("logic", "[{'when': {'after': 2}, 'do': [{'stage': 'a'}]}]")});
    play(match, 120, "30 1 thrust press");
    CHECK(shipOf(match) == Cell{640, 400});
    CHECK(flyersOf(match, "Asteroid") == 0);
    CHECK(thingsOf(match, "k") == 1);
}

TEST_CASE("taking the last life ends the game, and no timer wins while the wreck burns")
{
    for (const std::string when : {"0", "1"}) {
        Match match = inSpace({quoting("logic",
                                       "[{'when': {'after': " + when
                                           + "}, 'do': [{'add': 'lives', 'by': -9}]},"
                                             " {'when': {'after': 2}, 'do': [{'end': 'win'}]}]")});
        play(match, 600);
        CHECK(match.status().outcome == Outcome::Lost);
    }
}

TEST_CASE("a crew of ships shares its end and its shared counters, and a guess ends nothing")
{
    Match match = inSpace(
        {"players=2", "together=true", quoting("counters", "[{'name': 'all', 'shared': true}]"),
         quoting("logic",
                 "[{'when': {'rises': 'shots'}, 'do': [{'add': 'all'}, {'add': 'own'}, {'end': 'win'}]}]")});
    Match guess = match.forGuessing();
    play(match, 60, "40 2 fire");
    play(guess, 60, "40 2 fire");
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(counterOf(match, "all") == Inspection::Numbers{1, 1});
    CHECK(counterOf(match, "own") == Inspection::Numbers{0, 1});
    CHECK(!guess.isOver());
}

TEST_CASE("a timer reaches one of a crew who is out of ships, and can bring that one back")
{
    Match match = inSpace({"players=2", "together=true",
                           quoting("logic",
                                   "[{'when': {'rises': 'shots'}, 'do': [{'add': 'lives', 'by': -9}]},"
                                   " {'when': {'after': 8}, 'do': [{'add': 'lives'}]}]")});
    play(match, 600, "40 2 fire");
    CHECK(shown<Inspection::Numbers>(match, "livesEach") == Inspection::Numbers{5, 1});
    CHECK(flyersOf(match, "Ship") == 2);
}

TEST_CASE("of two pilots who take turns, one who loses is out and the other may still win")
{
    Match match = inSpace(
        {"players=2",
         quoting("logic",
                 "[{'when': {'rises': 'shots'}, 'do': [{'add': 'score', 'by': 500}, {'end': 'lose'}]},"
                 " {'when': {'after': 20}, 'do': [{'end': 'win'}]}]")});
    play(match, 600, "40 1 fire");
    CHECK(shown(match, "turn") == 2);
    CHECK(!match.isOver());
    play(match, 600);
    CHECK(match.status().outcome == Outcome::Lost);
    CHECK(match.status().scores[0] == 500);
}

TEST_CASE("no level gets more things, saucers or hostile missiles than the limits")
{
    Match match
        = inSpace({"shielded=true", kindWith("'firesEvery': 0.02, 'pull': 10000"), layerWith({{'k', {0, 0}}}),
                   quoting("logic",
                           "[{'when': {'every': 0.1}, 'do': [{'spawn': 'saucer', 'at': 'k', 'count': 100},"
                           " {'spawn': 'k', 'at': 'k', 'count': 5000}]}]")});
    play(match, 70);
    CHECK(thingsOf(match, "k") > 4800);
    CHECK(thingsOf(match, "k") + flyersOf(match, "Saucer") <= 5000);
    CHECK(flyersOf(match, "Saucer") <= 32);
    CHECK(flyersOf(match, "SaucerMissile") <= 128);
}

TEST_CASE("computer pilots fly round a wall to what can be collected")
{
    std::vector<Placed> things{{'k', {23, 10}}};
    for (int y = 6; y < 14; ++y)
        things.push_back({'w', {19, y}});
    for (const std::string player : {"casual", "expert"}) {
        const Match start
            = inSpace({kindWith("'touch': 'collect'", "{'name': 'w', 'symbol': 'w', 'touch': 'solid'}"),
                       layerWith(things)});
        CHECK(thingsOf(playedBy(start.setup(), {player}, 30 * ticksPerSecond), "k") == 0);
    }
}

} // namespace quarters::test
