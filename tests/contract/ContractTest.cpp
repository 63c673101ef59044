// What every game in the catalog promises.
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/base/Words.h"
#include "gamecore/match/Playback.h"
#include "gamecore/rules/Fingerprint.h"
#include "gamecore/rules/Validation.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <cstdlib>
#include <set>

namespace quarters::test {

namespace {

void forEveryGame(const std::function<void(const GameDefinition&)>& check)
{
    for (const GameDefinition* game : catalog()) {
        INFO(game->id);
        check(*game);
    }
}

void checkDescribed(const std::vector<Rule>& rules)
{
    std::set<std::string> keys;
    for (const Rule& rule : rules) {
        INFO(rule.key);
        CHECK(keys.insert(rule.key).second);
        CHECK(!rule.label.isEmpty());
        CHECK(!rule.help.isEmpty());
        checkDescribed(rule.columns);
    }
}

bool showTheSame(const Frame& a, const Frame& b)
{
    for (int y = 0; y < a.board.rows(); ++y) {
        for (int x = 0; x < a.board.columns(); ++x) {
            if (a.board.at({x, y}) != b.board.at({x, y}))
                return false;
        }
    }
    return static_cast<const FrameParts&>(a) == b;
}

/// Set QUARTERS_RULE_SETS for a long run.
std::uint64_t ruleSetsToTry()
{
    const char* wanted = std::getenv("QUARTERS_RULE_SETS");
    return parseWholeNumber(wanted != nullptr ? wanted : "").value_or(25);
}

Setup randomSetup(const GameDefinition& game, Random& random)
{
    const std::uint64_t seed = random.next();
    Setup setup = Setup::of(game, randomValues(game.rules, random), seed);
    for (int seat = 0; seat < setup.format().seats; ++seat)
        setup.options[seat] = randomValues(game.options, random);
    return setup;
}

/// How well seat 1 does when it is that kind of player, or mashes buttons, against a masher.
std::int64_t meritOf(const GameDefinition& game, const std::string& kind)
{
    std::int64_t merit = 0;
    for (std::uint64_t seed = 1; seed <= 4; ++seed) {
        Match match(setupOf(game, {}, seed));
        Bots bots(match, {kind});
        Random random(seed);
        while (!match.isOver() && match.ticks() < 2 * ticksPerMinute) {
            Input input = randomInput(match, random);
            std::erase_if(input, [&](const ButtonEvent& event) { return event.seat == 0 && !kind.empty(); });
            bots.act(match, input);
            match.step(input);
        }
        merit += match.status().scores[0] - match.status().scores[1];
    }
    return merit;
}

} // namespace

TEST_CASE("every game describes itself, its buttons and its rules")
{
    forEveryGame([](const GameDefinition& game) {
        CHECK(!game.title.isEmpty());
        CHECK(!game.tagline.isEmpty());
        CHECK(!game.howToPlay.isEmpty());
        CHECK(std::ssize(game.buttons) <= maxButtons);
        CHECK_NOTHROW(game.player(game.everydayPlayer));
        checkDescribed(game.rules.rules);
        checkDescribed(game.options.rules);
        CHECK(Setup::of(game, game.rules.defaults(), 0).problems().empty());
    });
}

TEST_CASE("shipped presets validate, differ, round-trip, and include the defaults")
{
    forEveryGame([](const GameDefinition& game) {
        std::set<std::string> fingerprints;
        bool hasDefaults = false;
        for (const Preset& preset : shippedPresets(game)) {
            INFO(preset.name);
            CHECK(!preset.description.empty());
            CHECK(fingerprints.insert(fingerprint(game.rules, preset.rules)).second);
            CHECK(readPreset(writePreset(preset, game), catalog()) == preset);
            hasDefaults = hasDefaults || preset.rules == game.rules.defaults();
        }
        CHECK(hasDefaults);
    });
}

TEST_CASE("random rules survive random input, and a copy and the replay match the original")
{
    forEveryGame([](const GameDefinition& game) {
        for (std::uint64_t seed = 1; seed <= ruleSetsToTry(); ++seed) {
            CAPTURE(seed);
            Random random(seed);
            Replay replay{.plan = {randomSetup(game, random)}};
            Match match(replay.plan.setup);
            Match copy = match;
            Frame lasting;
            for (int tick = 0; tick < 700; ++tick) {
                const Input input = randomInput(match, random);
                match.step(input);
                copy.step(input);
                replay.record(match);
                if (tick == 350)
                    copy = match;
                if (tick % 7 == 0)
                    match.draw(lasting);
            }
            CHECK(copy.hash() == match.hash());

            Frame fresh;
            copy.draw(fresh);
            match.draw(lasting);
            CHECK(fresh.width > 0);
            CHECK(showTheSame(fresh, lasting));

            Playback playback(readReplay(writeReplay(replay.sealed(match)), catalog()));
            playback.runToEnd();
            CHECK(playback.match().hash() == match.hash());
        }
    });
}

TEST_CASE("computer players cope with random rules, and play the same way twice")
{
    forEveryGame([](const GameDefinition& game) {
        Random random(7);
        for (const PlayerKind& kind : game.players) {
            INFO(kind.key);
            for (int round = 0; round < 4; ++round) {
                const Setup setup = randomSetup(game, random);
                CHECK(playedBy(setup, {kind.key, kind.key}, 120).hash()
                      == playedBy(setup, {kind.key, kind.key}, 120).hash());
            }
        }
    });
}

TEST_CASE("a finished game stays finished")
{
    forEveryGame([](const GameDefinition& game) {
        Match match(setupOf(game));
        Random random(3);
        while (!match.isOver() && match.ticks() < 10 * ticksPerHour)
            match.step(randomInput(match, random));
        REQUIRE(match.isOver());
        const std::uint64_t finalHash = match.hash();
        for (int tick = 0; tick < 100; ++tick)
            match.step(randomInput(match, random));
        CHECK(match.hash() == finalHash);
    });
}

TEST_CASE("the everyday and the best computer player beat random play")
{
    forEveryGame([](const GameDefinition& game) {
        const std::int64_t mashing = meritOf(game, "");
        CHECK(meritOf(game, game.everydayPlayer) > mashing);
        CHECK(meritOf(game, game.players.back().key) > mashing);
    });
}

} // namespace quarters::test
