// What users have stored must mean the same in every later release and under every compiler.
#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "gamecore/rules/Fingerprint.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::test {

TEST_CASE("every game has golden replays, and they still play as recorded")
{
    std::set<const GameDefinition*> covered;
    for (const auto& file : filesBelow(sourcePath("tests/golden/replays"))) {
        INFO(file.string());
        Playback playback(readReplay(contentsOf(file), catalog()));
        CHECK_NOTHROW(playback.runToEnd());
        CHECK(playback.match().ticks() > Replay::hashPeriod);
        covered.insert(&playback.match().definition());
    }
    CHECK(covered.size() == catalog().size());
}

// Presets and fingerprints leave defaults out, so a changed one would alter levels and merge leaderboards.
TEST_CASE("no default has changed: each game has a golden replay that spells them all out")
{
    std::set<std::string> unchanged;
    for (const auto& file : filesBelow(sourcePath("tests/golden/replays"))) {
        const Setup setup = readReplay(contentsOf(file), catalog()).plan.setup;
        if (fingerprint(setup.game->rules, setup.rules) == "0000000000000000")
            unchanged.insert(setup.game->id);
    }
    for (const GameDefinition* game : catalog())
        CHECK_MESSAGE(unchanged.contains(game->id), game->id);
}

TEST_CASE("a table's fingerprint has not changed")
{
    const GameDefinition& game = findGame(catalog(), "tetris");
    const Setup setup
        = setupOf(game, {R"(speedLevels=[{"from":0,"msPerRow":500},{"from":10,"msPerRow":250}])"});
    CHECK(fingerprint(game.rules, setup.rules) == "c0669e06308a2bb1");
}

} // namespace quarters::test
