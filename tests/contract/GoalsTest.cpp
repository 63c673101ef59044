// What the goal rules promise, in every game that has them.
#include "app/formats/PresetFormat.h"
#include "app/formats/ReplayFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/game/CellLook.h"
#include "gamecore/game/GoalRules.h"
#include "gamecore/match/Session.h"
#include "gamecore/rules/Fingerprint.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::test {

namespace {

void forEveryGameWith(const char* key, std::size_t count,
                      const std::function<void(const GameDefinition&)>& check)
{
    GameList games = catalog();
    std::erase_if(games, [&](const GameDefinition* game) { return game->rules.find(key) == nullptr; });
    CHECK(games.size() >= count);
    for (const GameDefinition* game : games) {
        INFO(game->id);
        check(*game);
    }
}

/// With no task, or with the first that the game offers at its greatest.
Setup setupWithTask(const GameDefinition& game, bool hasTask, const std::vector<std::string>& changes)
{
    Setup setup = setupOf(game, changes);
    const auto task = std::ranges::find_if(game.rules.rules, &Rule::isGoal);
    setup.rules[task->key] = hasTask ? task->maximum : 0;
    return setup;
}

Text progressOf(const Match& match)
{
    Frame frame;
    match.draw(frame);
    return frame.progress;
}

} // namespace

TEST_CASE("a race without a task is warned of")
{
    forEveryGameWith("rankBy", 4, [](const GameDefinition& game) {
        CHECK(mentions(warningsOf(setupWithTask(game, false, {"rankBy=time"})), "no goal to race for"));
        CHECK(!mentions(warningsOf(setupWithTask(game, true, {"rankBy=time"})), "no goal to race for"));
    });
}

TEST_CASE("a fixed seed stands in for any other, while computer players still vary")
{
    forEveryGameWith("fixedSeed", catalog().size(), [](const GameDefinition& game) {
        const auto hashAfter = [&](const std::string& rule, std::uint64_t seed, const Lineup& lineup) {
            return playedBy(setupOf(game, {rule}, seed), lineup, 900).hash();
        };
        CHECK(hashAfter("fixedSeed=7", 1, {}) == hashAfter("fixedSeed=0", 7, {}));
        CHECK(hashAfter("fixedSeed=7", 1, {}) == hashAfter("fixedSeed=7", 2, {}));
        std::set<std::uint64_t> played;
        for (std::uint64_t seed = 1; seed <= 8; ++seed)
            played.insert(hashAfter("fixedSeed=7", seed, everydayLineup(game)));
        CHECK(played.size() > 1);
    });
}

TEST_CASE("when the time runs out, a level with a goal is lost and one without is won")
{
    forEveryGameWith("timeLimitSeconds", 4, [](const GameDefinition& game) {
        for (const bool hasTask : {false, true}) {
            const Setup setup = setupWithTask(game, hasTask, {"timeLimitSeconds=2"});
            const Match match = playedBy(setup, {}, ticksPerMinute);
            CHECK(match.ticks() == 2 * ticksPerSecond);
            CHECK(match.status().outcome == (hasTask ? Outcome::Lost : Outcome::Won));
            CHECK(progressOf(match).isEmpty() == !hasTask);
            CHECK(mentions(game.rules.goalOf(setup.rules).english(), "0:02"));
            CHECK(mentions(warningsOf(setup), "cannot be won in time") == hasTask);
        }
        CHECK(game.rules.goalOf(setupWithTask(game, false, {}).rules).isEmpty());
    });
}

TEST_CASE("time ranks only a level with a goal, and wins first ranks any")
{
    forEveryGameWith("rankBy", 4, [](const GameDefinition& game) {
        CHECK(setupWithTask(game, true, {}).format().ranking == Ranking::HighestScore);
        CHECK(setupWithTask(game, true, {"rankBy=time"}).format().ranking == Ranking::FastestWin);
        CHECK(setupWithTask(game, false, {"rankBy=time"}).format().ranking == Ranking::HighestScore);
        CHECK(setupWithTask(game, true, {"rankBy=goalFirst"}).format().ranking == Ranking::GoalFirst);
    });
}

TEST_CASE("clearing the waves wins, with the last hit's points, counted from the first wave")
{
    forEveryGameWith("goalWaves", 2, [](const GameDefinition& game) {
        const Lineup expert{game.players.back().key};
        const Match won
            = playedBy(setupOf(game, {"goalWaves=2", "startWave=2", "lives=9"}), expert, ticksPerHour);
        CHECK(won.status().outcome == Outcome::Won);
        CHECK(won.status().level == 3);
        const Match endless = playedBy(setupOf(game, {"startWave=2", "lives=9"}), expert, won.ticks());
        CHECK(endless.status().scores == won.status().scores);
        CHECK(shown<Inspection::Counts>(won, "mix").at("Score") == 0);
        CHECK(!playedBy(setupOf(game, {"goalWaves=1", "timeLimitSeconds=1", "players=0"}), {}, 600).isOver());
    });
}

TEST_CASE("a match of turns with a goal or a limit comes to its end")
{
    forEveryGameWith("goalWaves", 2, [](const GameDefinition& game) {
        for (const char* goal : {"goalWaves=1", "timeLimitSeconds=5"}) {
            const std::string& expert = game.players.back().key;
            const Match match = playedBy(setupOf(game, {goal, "players=2", "lives=99"}), {expert, expert},
                                         10 * ticksPerMinute);
            CHECK(match.isOver());
            CHECK(shown(match, "lives") > 50);
        }
    });
}

TEST_CASE("whoever loses the last life before the time is up has not lasted")
{
    forEveryGameWith("lives", 2, [](const GameDefinition& game) {
        Session session({setupOf(game, {"lives=1"})});
        while (session.match().lastEvents().deaths.empty())
            session.step();
        const Ticks seconds = session.match().ticks() / ticksPerSecond + 1;
        const Match match = playedBy(
            setupOf(game, {"lives=1", "timeLimitSeconds=" + std::to_string(seconds)}), {}, ticksPerHour);
        CHECK(match.status().outcome == Outcome::Lost);
        CHECK(!progressOf(match).isEmpty());
    });
}

TEST_CASE("every game asks how it is won, and says where a game was lost")
{
    for (const GameDefinition* game : catalog()) {
        INFO(game->id);
        CHECK(std::ranges::count(game->rules.rules, goalGroup(), &Rule::group) > 1);
        Match match(setupOf(*game));
        Random random(3);
        std::vector<Death> deaths;
        while (!match.isOver()) {
            match.step(randomInput(match, random));
            std::ranges::copy(match.lastEvents().deaths, std::back_inserter(deaths));
        }
        Frame frame;
        match.draw(frame);
        REQUIRE(!deaths.empty());
        for (const auto& [at, seat] : deaths)
            CHECK((at.x >= 0 && at.x <= frame.width && at.y >= 0 && at.y <= frame.height));
    }
}

TEST_CASE("each symbol of a palette has a name, a look and a fingerprint of its own")
{
    for (const GameDefinition* game : catalog()) {
        for (const Rule& rule : game->rules.rules) {
            INFO(game->id, " ", rule.key);
            std::set<std::string> fingerprints;
            std::vector<CellLook> looks;
            for (const Symbol& symbol : rule.palette) {
                RuleValues values = game->rules.defaults();
                const CellGrid grid = CellGrid::fromSymbols({symbol.characters.substr(0, 1), ".", "."});
                values[rule.key] = grid;
                CHECK(!symbol.name.isEmpty());
                CHECK(fingerprints.insert(fingerprint(game->rules, values)).second);
                if (const CellLook look = rule.lookOf(grid, {}); symbol.characters != "#") {
                    CHECK(std::ranges::count(looks, look) == 0);
                    looks.push_back(look);
                }
            }
        }
    }
}

TEST_CASE("random rules, an author and a hint survive a preset file, and the hint a replay")
{
    for (const GameDefinition* game : catalog()) {
        Random random(11);
        for (int round = 0; round < 10; ++round) {
            const Preset preset{game->id, "Mine",
                                "",       randomValues(game->rules, random),
                                "Zoë",    {"Mind the \"gap\"", "Get out", "cave"}};
            CHECK(readPreset(writePreset(preset, *game), catalog()) == preset);
        }
        const Replay replay = recordedGame({.setup = setupOf(*game), .briefing = {"Left!", "Win", "ice"}}, 5);
        CHECK(readReplay(writeReplay(replay), catalog()).plan.briefing == Briefing{"Left!", "Win", "ice"});
    }
}

} // namespace quarters::test
