#include "gamecore/games/asteroids/Definition.h"
#include "tests/gamecore/flyers/ReactionTable.h"
#include "tests/gamecore/games/asteroids/Space.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

namespace quarters::asteroids {

using namespace test;

namespace {

int countOf(const Match& match, const std::string& kind)
{
    return shown<Inspection::Counts>(match, "mix").at(kind);
}

Match matchOfPreset(const std::string& name)
{
    return Match(Setup::of(definition(), shippedPreset(definition(), name).rules, 1));
}

} // namespace

TEST_CASE("the docs show who reacts to whom in Asteroids")
{
    const std::string table = reactionTable(Mix({}, 1));
    INFO(table);
    CHECK(mentions(contentsOf(sourcePath("docs/development/mix.md")), table));
}

TEST_CASE("a quarter brings the first wave at once and the first ship within a second")
{
    Match match(setupOf(definition()));
    CHECK(countOf(match, "Asteroid") == 4);
    CHECK(countOf(match, "Ship") == 0);
    play(match, ticksPerSecond);
    CHECK(countOf(match, "Ship") == 1);
    CHECK(shown(match, "wave") == 1);
    CHECK(shown(match, "lives") == 4);
}

TEST_CASE("the buttons of an inputs file work the ship")
{
    Match match(setupOf(definition(), {R"(waves=[{"rocks":0}])", "hyperspaceRisk=0"}));
    play(match, 100, "40 1 left press\n64 1 left release\n70 1 thrust press\n80 1 fire");
    CHECK(shown(match, "heading") == 270);
    CHECK(shown<Cell>(match, "ship").x < 640);
    CHECK(countOf(match, "Missile") == 1);
    play(match, 1, "0 1 hyperspace");
    CHECK(shown<Cell>(match, "ship").y != 400);
}

TEST_CASE("the slug has no seats, shows its text over rocks and saucers, and never ends")
{
    Match match = matchOfPreset("Attract screen");
    CHECK(match.format().seats == 0);
    play(match, 7 * ticksPerSecond - 1);
    CHECK(countOf(match, "Saucer") == 1);
    play(match, 5 * ticksPerMinute);
    CHECK(!match.isOver());
    CHECK(countOf(match, "Ship") == 0);
    Frame frame;
    match.draw(frame);
    CHECK(frame.labels.at(0).text.english() == "Game over");
}

TEST_CASE("saucer practice has no wave maker, and ends like any game")
{
    Match match = matchOfPreset("Saucer practice");
    CHECK(countOf(match, "WaveMaker") == 0);
    play(match, ticksPerHour);
    CHECK(match.status().outcome == Outcome::Lost);
    CHECK(shown(match, "lives") == 0);
    CHECK(shown(match, "wave") == 1);
}

TEST_CASE("the siren sounds for as long as a saucer flies, with a ship or without")
{
    Match match(Setup::of(definition(), shippedPreset(definition(), "Saucer practice").rules, 10));
    int ticksWithoutShip = 0;
    while (!match.isOver()) {
        const bool flew = countOf(match, "Saucer") > 0;
        match.step({});
        if (flew == (countOf(match, "Saucer") > 0))
            REQUIRE(match.lastEvents().sustained.size() == (flew ? 1 : 0));
        ticksWithoutShip += flew && countOf(match, "Ship") == 0 ? 1 : 0;
    }
    CHECK(ticksWithoutShip > ticksPerSecond);
}

TEST_CASE("Quick return is never without a ship for more than two seconds")
{
    for (std::uint64_t seed = 1; seed <= 10; ++seed) {
        CAPTURE(seed);
        Match match(Setup::of(definition(), shippedPreset(definition(), "Quick return").rules, seed));
        Random random(seed);
        for (int wait = 0; !match.isOver(); match.step(randomInput(match, random))) {
            wait = countOf(match, "Ship") == 0 ? wait + 1 : 0;
            REQUIRE(wait <= 2 * ticksPerSecond);
        }
    }
}

TEST_CASE("two players take turns, and each scores")
{
    const Match match
        = playedBy(setupOf(definition(), {"players=2", "lives=1"}), {"casual", "casual"}, ticksPerHour);
    CHECK(match.format().kind == MatchKind::TakeTurns);
    CHECK(match.isOver());
    CHECK(match.status().scores[0] > 0);
    CHECK(match.status().scores[1] > 0);
}

TEST_CASE("the largest wave, fully split, still plays")
{
    Space space({.missileCount = 32});
    Mix mix = space.game().mix();
    Random random(1);
    for (int rock = 0; rock < 4 * 2000; ++rock)
        mix.add(Asteroid::adrift(Asteroid::Size::Small, {rock % 1280, 0}, 2, random));
    mix.add(ShipMaker(mix.rules()));
    mix.add(ScoreKeeper(0));
    Asteroids game(mix);
    Events events;
    for (int tick = 0; tick < 90; ++tick)
        game.step({{0, static_cast<int>(Key::Fire), tick % 2 == 0}}, events);
    CHECK(game.status().scores[0] > 0);
    CHECK(std::ssize(game.mix().all<Asteroid>()) < 8000);
}

TEST_CASE("the Asteroids expert passes wave 3, and scores in every preset")
{
    for (std::uint64_t seed = 1; seed <= 3; ++seed)
        CHECK(playedBy(setupOf(definition(), {}, seed), {"expert"}, 2 * ticksPerMinute).status().level > 3);
    for (const Preset& preset : shippedPresets(definition())) {
        INFO(preset.name);
        const Match match
            = playedBy(Setup::of(definition(), preset.rules, 1), {"expert"}, 20 * ticksPerSecond);
        CHECK((match.status().scores[0] > 0) == (match.format().seats > 0));
    }
}

TEST_CASE("a held key fires again only for a player who has chosen so, and the card counts the hits")
{
    const auto shotsInASecond = [](bool holdToFire) {
        Setup setup = test::setupOf(definition(), {"missileCount=16", "timeLimitSeconds=6"});
        setup.options[0]["holdToFire"] = holdToFire;
        Match match(setup);
        test::play(match, 5 * Ticks{ticksPerSecond} - 1);
        for (int tick = 0; tick < ticksPerSecond; ++tick)
            match.step({{0, static_cast<int>(Key::Fire), true}});
        return test::shown(match, "shots");
    };
    CHECK(shotsInASecond(false) == 1);
    CHECK(shotsInASecond(true) == 5);

    Frame frame;
    test::playedBy(test::setupOf(definition(), {R"(waves=[{"rocks": 2, "saucerEvery": 0}])", "goalWaves=1"}),
                   {"expert"}, ticksPerMinute)
        .draw(frame);
    CHECK(frame.figures.at(0).at(1).value.english() == "14");
}

} // namespace quarters::asteroids
