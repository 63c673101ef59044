#include "gamecore/games/invaders/Definition.h"
#include "tests/gamecore/flyers/ReactionTable.h"
#include "tests/gamecore/games/invaders/Sky.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

namespace quarters::invaders {

using namespace test;

namespace {

int countOf(const Match& match, const std::string& kind)
{
    return shown<Inspection::Counts>(match, "mix").at(kind);
}

void playUntilTurnOf(int player, Match& match)
{
    while (shown(match, "turn") != player && !match.isOver())
        match.step({});
}

} // namespace

TEST_CASE("the docs show who reacts to whom in Space Invaders")
{
    const std::string table = reactionTable(Mix({}, 1));
    INFO(table);
    CHECK(mentions(contentsOf(sourcePath("docs/development/mix.md")), table));
}

TEST_CASE("the scene is set before the first tick, whose buttons already count")
{
    Match match(setupOf(definition()));
    CHECK(countOf(match, "Invader") == 55);
    CHECK(countOf(match, "Shield") == 4);
    CHECK(shown(match, "lives") == 3);
    play(match, 5, "0 1 right press\n0 1 fire");
    CHECK(shown(match, "cannon") == Cannon::leftmost + 5);
    CHECK(countOf(match, "Shot") == 1);
}

TEST_CASE("an empty formation is refused")
{
    CHECK(mentions(refusalOf([] { const Match match(setupOf(definition(), {R"(formation=["..."])"})); }),
                   "formation: The formation is empty"));
}

TEST_CASE("two players take turns, each on a field of their own")
{
    Match match(setupOf(definition(), {"players=2", "lives=2", "shields=0"}));
    play(match, 200, "95 1 right press\n105 1 right release\n106 1 fire\n95 2 right press");
    CHECK(shown(match, "cannon") == Cannon::leftmost + 10);
    CHECK(countOf(match, "Invader") == 54);

    playUntilTurnOf(2, match);
    CHECK(countOf(match, "Invader") == 55);
    CHECK(shown(match, "lives") == 2);
    play(match, Signal::ticksShown + 20);
    CHECK(shown(match, "cannon") > Cannon::leftmost);

    playUntilTurnOf(1, match);
    CHECK(countOf(match, "Invader") == 54);
    CHECK(shown(match, "lives") == 1);
    play(match, ticksPerHour);
    CHECK(match.status().outcome == Outcome::Won);
}

TEST_CASE("the attract screen plays itself, and starts again when the robot has lost")
{
    Match match(setupOf(definition(), {"players=0", "lives=1"}));
    CHECK(match.format().seats == 0);
    int fewest = 55;
    for (int tick = 0; tick < 5 * ticksPerMinute && countOf(match, "GameOver") == 0; ++tick) {
        match.step({});
        fewest = std::min(fewest, countOf(match, "Invader"));
    }
    CHECK(fewest < 55);
    match.step({});
    CHECK(!match.isOver());
    CHECK(countOf(match, "Invader") == 55);
    CHECK(match.status().scores[0] == 0);
}

TEST_CASE("the Space Invaders expert passes wave 3, and scores in every preset")
{
    for (std::uint64_t seed = 1; seed <= 3; ++seed)
        CHECK(playedBy(setupOf(definition(), {}, seed), {"expert"}, 3 * ticksPerMinute).status().level > 3);
    for (const Preset& preset : shippedPresets(definition())) {
        INFO(preset.name);
        const Match match
            = playedBy(Setup::of(definition(), preset.rules, 1), {"expert"}, 10 * ticksPerSecond);
        CHECK((match.status().scores[0] > 0) == (match.format().seats > 0));
    }
}

TEST_CASE(
    "the Space Invaders expert clears racks that stand still, though their bombs keep time with its shots")
{
    for (const int rate : {50, 70, 90, 150}) {
        for (const int drop : {1, 3, 5}) {
            const std::string wave = R"(waves=[{"speed":0,"saucerEvery":0,"fireRate":)" + std::to_string(rate)
                + R"(,"drop":)" + std::to_string(drop) + "}]";
            CAPTURE(wave);
            const Setup setup = setupOf(definition(),
                                        {wave, "goalWaves=2", "lives=9", "shields=3",
                                         R"(formation=["GGMM.....C.","...CCCCCCC.",""])"});
            CHECK(playedBy(setup, {"expert"}, 5 * ticksPerMinute).status().outcome == Outcome::Won);
        }
    }
}

TEST_CASE("two Space Invaders experts who take turns play different games")
{
    int draws = 0;
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Setup setup = setupOf(definition(), {"players=2", "timeLimitSeconds=45"}, seed);
        draws += playedBy(setup, {"expert", "expert"}, 5 * ticksPerMinute).status().outcome == Outcome::Draw
            ? 1
            : 0;
    }
    CHECK(draws < 3);
}

TEST_CASE("a held key goes on firing only for a player who has chosen so")
{
    const auto shotsWith = [](bool holdToFire) {
        Setup setup = test::setupOf(definition());
        setup.options[0]["holdToFire"] = holdToFire;
        Match match(setup);
        while (match.ticks() < 10 * Ticks{ticksPerSecond})
            match.step({{0, static_cast<int>(Key::Fire), true}});
        return test::shown(match, "shots");
    };
    CHECK(shotsWith(false) <= 1);
    CHECK(shotsWith(true) > 3);
}

} // namespace quarters::invaders
