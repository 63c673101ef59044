// What users have stored must mean the same in every later release and under every compiler.
#include "app/formats/Json.h"
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "app/formats/RulesJson.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "gamecore/rules/Fingerprint.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <map>
#include <set>
#include <sstream>

namespace quarters::test {

namespace {

std::vector<std::filesystem::path> replaysBelow(const char* folder)
{
    auto files = filesBelow(sourcePath("tests/golden") / folder);
    std::erase_if(files, [](const auto& file) { return file.extension() != replayExtension; });
    return files;
}

/// A result line may gain fields at any depth. This leaves those that the stored line has.
Json withFieldsOf(const Json& stored, Json line)
{
    if (line.is_array() && line.size() == stored.size()) {
        for (std::size_t index = 0; index < line.size(); ++index)
            line[index] = withFieldsOf(stored.at(index), line[index]);
    }
    if (!line.is_object() || !stored.is_object())
        return line;
    Json kept = Json::object();
    for (const auto& field : stored.items())
        kept[field.key()] = withFieldsOf(field.value(), line[field.key()]);
    return kept;
}

/// Records the match afresh from the replay's presses, which must give the stored replay and result line.
void checkIsReproduced(std::filesystem::path file)
{
    INFO(file.string());
    const Replay stored = readReplay(contentsOf(file), catalog());
    CHECK(readReplay(writeReplay(stored), catalog()) == stored);

    Playback playback(stored);
    Replay again{.plan = stored.plan};
    while (!playback.atEnd()) {
        playback.step();
        again.record(playback.match());
    }
    CHECK(again.sealed(playback.match()) == stored);
    const Json line = parseJson(contentsOf(file.replace_extension(".result")));
    CHECK(compactJson(withFieldsOf(line, parseJson(resultLine(playback.match())))) == compactJson(line));
}

/// Each default as JSON, by the first three columns of its line in defaults.tsv.
using DefaultsTable = std::map<std::string, std::string>;

void addFieldDefaults(DefaultsTable& table, const std::string& prefix, const std::vector<Rule>& fields)
{
    for (const Rule& field : fields) {
        if (field.ifAbsent == IfAbsent::UseDefault)
            table[prefix + field.key] = compactJson(ruleToJson(field, field.defaultValue));
        if (field.kind != RuleKind::OfNamedRule)
            addFieldDefaults(table, prefix + field.key + '.', field.columns);
    }
}

void addDefaults(DefaultsTable& table, const std::string& prefix, const std::vector<Rule>& rules)
{
    for (const Rule& rule : rules) {
        table[prefix + rule.key] = compactJson(ruleToJson(rule, rule.defaultValue));
        if (rule.kind == RuleKind::Records) // Their fields are the same in every game.
            addFieldDefaults(table, "any\tfield\t" + rule.key + '.', rule.columns);
        else
            addDefaults(table, prefix + rule.key + "[].", rule.columns);
    }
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
TEST_CASE("every rule, option and table column has the default that defaults.tsv pins")
{
    DefaultsTable declared;
    for (const GameDefinition* game : catalog()) {
        addDefaults(declared, game->id + "\trule\t", game->rules.rules);
        addDefaults(declared, game->id + "\toption\t", game->options.rules);
    }
    std::istringstream pinned(contentsOf(sourcePath("tests/golden/defaults.tsv")));
    for (std::string line; std::getline(pinned, line);) {
        const std::size_t lastTab = line.rfind('\t');
        const auto found = declared.extract(line.substr(0, lastTab));
        REQUIRE_MESSAGE(!found.empty(), "No game declares this any more: ", line);
        CHECK_MESSAGE(found.mapped() == line.substr(lastTab + 1), line);
    }
    for (const auto& unlisted : declared)
        FAIL_CHECK("Add this line to defaults.tsv: ", unlisted.first, "\t", unlisted.second);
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

TEST_CASE("a match of an older revision plays as it was recorded, though a new match would not")
{
    const auto files = replaysBelow("revisions");
    REQUIRE(!files.empty());
    for (const auto& file : files) {
        checkIsReproduced(file);
        Replay corrected = readReplay(contentsOf(file), catalog());
        corrected.plan.setup.revision = corrected.plan.setup.game->revision;
        CHECK_THROWS_AS(Playback(corrected).runToEnd(), Refusal);
    }
}

TEST_CASE("a match of each released preset gives the released replay and result line")
{
    const auto files = replaysBelow("presets");
    REQUIRE(files.size() == 37);
    for (const auto& file : files)
        checkIsReproduced(file);
}

TEST_CASE("a match of each preset for a party or for practice gives the recorded replay and result line")
{
    const auto files = replaysBelow("party");
    REQUIRE(!files.empty());
    for (const auto& file : files)
        checkIsReproduced(file);
}

} // namespace quarters::test
