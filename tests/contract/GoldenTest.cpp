// What users have stored must mean the same in every later release and under every compiler.
#include "app/formats/Json.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "gamecore/rules/Fingerprint.h"
#include "tests/golden/recipe/Games.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::test {

namespace {

std::vector<std::filesystem::path> replaysBelow(const char* folder)
{
    auto files = filesBelow(sourcePath("tests/golden") / folder);
    std::erase_if(files, [](const auto& file) { return file.extension() != replayExtension; });
    return files;
}

/// The line and its state may gain fields. Those that were released keep their values.
void checkKeepsFields(Json line, const Json& released)
{
    const auto dropNewFields = [](Json& object, const Json& old) {
        for (auto field = object.begin(); field != object.end();)
            field = old.contains(field.key()) ? std::next(field) : object.erase(field);
    };
    dropNewFields(line, released);
    dropNewFields(line.at("state"), released.at("state"));
    CHECK(compactJson(line) == compactJson(released));
}

/// Records the match afresh from the replay's presses, which must give the release's file and result line.
void checkIsReproduced(std::filesystem::path file, const GameList& games)
{
    INFO(file.string());
    const std::string bytes = contentsOf(file);
    const Replay released = readReplay(bytes, games);
    CHECK(writeReplay(released) == bytes);

    Playback playback(released);
    Replay again{.plan = released.plan};
    while (!playback.atEnd()) {
        playback.step();
        again.record(playback.match());
    }
    CHECK(writeReplay(again.sealed(playback.match())) == bytes);
    checkKeepsFields(parseJson(resultLine(playback.match())),
                     parseJson(contentsOf(file.replace_extension(".result"))));
}

} // namespace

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

TEST_CASE("every released preset is still shipped, with its path, its name and its rules")
{
    const auto files = replaysBelow("presets");
    REQUIRE(files.size() == 37);
    for (const auto& file : files) {
        INFO(file.string());
        const MatchPlan released = readReplay(contentsOf(file), catalog()).plan;
        // Settings and drafts name a preset by its path.
        auto path = sourcePath("resources/presets") / released.setup.game->id / file.filename();
        const Preset shipped = readPreset(contentsOf(path.replace_extension(".json")), catalog());
        CHECK(shipped.name == released.presetName);
        CHECK(shipped.rules == released.setup.rules);
    }
}

TEST_CASE("a match of each released preset gives the released replay and result line")
{
    const auto files = replaysBelow("presets");
    REQUIRE(files.size() == 37);
    for (const auto& file : files)
        checkIsReproduced(file, catalog());
}

TEST_CASE("a match of each preset for a party or for practice gives the recorded replay and result line")
{
    const auto files = replaysBelow("party");
    REQUIRE(!files.empty());
    for (const auto& file : files)
        checkIsReproduced(file, catalog());
}

TEST_CASE("games written by the released recipe give the released replays and result lines")
{
    const auto files = replaysBelow("recipe");
    REQUIRE(files.size() == 2);
    for (const auto& file : files)
        checkIsReproduced(file, {&recipe::shoveDefinition(), &recipe::tugDefinition()});
}

TEST_CASE("games written by the released recipe are played by their computer players, and drawn")
{
    CHECK(playedBy(setupOf(recipe::shoveDefinition()), {"casual"}, ticksPerMinute).status().outcome
          == Outcome::Won);

    const Match tug
        = playedBy(setupOf(recipe::tugDefinition(), {"rope=200"}), {"casual", "expert"}, ticksPerMinute);
    CHECK(tug.status().outcome == Outcome::Lost);
    CHECK(parseJson(resultLine(tug)).at("ranks") == Json{2, 1});
    Frame frame;
    tug.draw(frame);
    CHECK(frame.colorOfSeat(0) == Color::Cyan);
    CHECK(frame.colorOfSeat(1) == Color::Pink);
}

} // namespace quarters::test
