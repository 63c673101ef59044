// What a game declares to have no effect must have none, or the editor would hide a rule that matters.
#include "gamecore/Catalog.h"
#include "gamecore/match/Match.h"
#include "gamecore/rules/Validation.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

using namespace quarters;
using namespace quarters::test;

namespace {

/// Changes to the defaults which, between them, bring about every case that the games declare.
const std::map<std::string, std::vector<std::vector<std::string>>> situations{
    {"snake",
     {{"width=12", "height=12", "wrap=false"},
      {"width=12", "height=12", "players=2"},
      {"width=12", "height=12", R"(walls=["..*", "", "*...*"])"}}},
    {"blockade", {{}, {"players=1", R"(logic=[{"when": {"after": 1}, "do": [{"end": "win"}]}])"}}},
    {"tetris",
     {{"scoring=flat", "locking=nextFall", "practice=true"},
      {"players=2", "lockDelayMs=0"},
      {"puzzle=true"},
      {R"(speedLevels=[{"msPerRow": 100}])", "pieceLimit=4", "startPieces=IOTLJ"}}},
    {"asteroids",
     {{"players=0"},
      {"players=2", "thrust=0", "hyperspace=false", R"(waves=[{"rocks": 9, "size": 1, "saucerEvery": 0}])"},
      {"hyperspaceRechargeMs=0", R"(waves=[{"speed": 0}])"}}},
    {"invaders", {{"players=0"}, {"players=2", "shields=0"}, {"goalWaves=1"}}},
};

/// How the match stands after each tick of the same random presses.
std::vector<Status> courseOf(const Setup& setup)
{
    Match match(setup);
    Random random(1);
    std::vector<Status> course;
    while (!match.isOver() && match.ticks() < 1500) {
        match.step(randomInput(match, random));
        course.push_back(match.status());
        course.back().moves
            = 0; // A game reports them only where they are ranked, and play does not depend on it.
    }
    return course;
}

void checkChangingMakesNoDifference(const Setup& setup, const Rule& rule)
{
    INFO(rule.key);
    const std::vector<Status> course = courseOf(setup);
    Random random(2);
    for (int attempt = 0; attempt < 4; ++attempt) {
        Setup changed = setup;
        changed.rules[rule.key] = randomValues(setup.game->rules, random).at(rule.key);
        if (changed.problems().empty())
            CHECK(courseOf(changed) == course);
    }
}

} // namespace

TEST_CASE("a rule that is declared to have no effect does not change the match")
{
    for (const GameDefinition* game : catalog()) {
        INFO(game->id);
        std::vector<Setup> setups;
        for (const std::vector<std::string>& changes : situations.at(game->id))
            setups.push_back(setupOf(*game, changes));

        for (const Rule& rule : game->rules.rules) {
            for (const UnusedCase& unused : rule.unusedCases) {
                INFO(unused.reason.english());
                const auto setup = std::ranges::find_if(
                    setups, [&](const Setup& some) { return unused.holds(game->rules.read(some.rules)); });
                REQUIRE(setup != setups.end());
                checkChangingMakesNoDifference(*setup, rule);
            }
        }
    }
}
