#include "gamecore/solver/action/Follower.h"
#include "gamecore/match/Medals.h"
#include "gamecore/solver/action/Slips.h"
#include "tests/gamecore/solver/ActionLevels.h"

#include <doctest/doctest.h>

#include <map>

namespace quarters::test {

namespace {

struct SlippingRuns {
    int won = 0;
    int lost = 0;
    int wonAnotherWay = 0;
};

SlippingRuns runsWithSlips(const MatchPlan& plan, int count)
{
    const Replay win = firstWinOf(plan);
    SlippingRuns runs;
    for (int seed = 0; seed < count; ++seed) {
        const std::optional<Replay> run = solver::followWithSlips(win, seed, [] { return false; });
        if (!run)
            continue;
        const Match end = playedInASession(*run);
        CHECK(end.isOver());
        ++(Win::of(end) ? runs.won : runs.lost);
        runs.wonAnotherWay += Win::of(end) && run->finalHash != win.finalHash ? 1 : 0;
    }
    return runs;
}

} // namespace

TEST_CASE("slips are late, early and missed presses, at the stated rate")
{
    constexpr int presses = 4000;
    Script script;
    for (Ticks tick = 30; tick <= Ticks{30} * presses; tick += 30)
        script.insert(script.end(), {{tick, {0, 1, true}}, {tick, {1, 1, true}}, {tick + 3, {0, 1, false}}});
    Random random(1);
    const solver::SlippedScript slipped = solver::withSlips(script, 0, random);
    std::map<Ticks, int> byShift;
    for (std::size_t index = 0; index < slipped.events.size(); index += 2) {
        const Ticks tick = slipped.events[index].tick;
        REQUIRE(slipped.events.at(index + 1) == TimedEvent{tick + 3, {0, 1, false}});
        ++byShift[(tick + 15) % 30 - 15];
    }
    CHECK(byShift.begin()->first == -5);
    CHECK(byShift.rbegin()->first == 5);
    CHECK(std::ssize(slipped.events) < 2 * presses);
    CHECK(std::ssize(slipped.slips) == presses - byShift[0]);
    CHECK(std::abs(std::ssize(slipped.slips) - presses / 40) < 30);
}

TEST_CASE("the follower recovers from its slips in every game")
{
    for (const auto& [game, name] : {std::pair{"snake", "stone-orchard"},
                                     {"blockade", "king-of-the-hill"},
                                     {"tetris", "lights-out"},
                                     {"asteroids", "crystal-run"},
                                     {"invaders", "hostage"}}) {
        INFO(std::string(name));
        const SlippingRuns runs = runsWithSlips(exampleLevel(game, name), 10);
        CHECK(runs.won >= 6);
        CHECK(runs.wonAnotherWay > 0);
    }
}

TEST_CASE("slips lose a narrow level more often when it is fast")
{
    const std::vector<std::string> bends{
        "....#...#...#...#...#...#...#...#..", "###.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#e#",
        "###.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#.#", "###...#...#...#...#...#...#...#...#"};
    const SlippingRuns slow = runsWithSlips(snakeRoom(bends, keyAndExit, {"movesPerSecond=2"}), 40);
    const SlippingRuns fast = runsWithSlips(snakeRoom(bends, keyAndExit, {"movesPerSecond=10"}), 40);
    CHECK(slow.won + slow.lost == 40);
    CHECK(fast.won + fast.lost == 40);
    CHECK(fast.lost > slow.lost + 4);
    CHECK(fast.won > 0);
}

TEST_CASE("the same seed gives the same slips")
{
    const Replay win = firstWinOf(exampleLevel("asteroids", "mothership"));
    const auto runOf = [&win](int seed) { return solver::followWithSlips(win, seed, [] { return false; }); };
    CHECK(runOf(3) == runOf(3));
    CHECK(runOf(3) != runOf(4));
}

TEST_CASE("the follower does not judge a puzzle, or a game that it has not finished")
{
    const Replay puzzle
        = firstWinOf(snakeRoom({"....", "....", "....", "...e"}, keyAndExit, {"stepByKey=true"}));
    CHECK(!solver::followWithSlips(puzzle, 1, [] { return false; }));
    CHECK(
        !solver::followWithSlips(firstWinOf(exampleLevel("invaders", "third-wave")), 1, [] { return true; }));
}

} // namespace quarters::test
