#include "gamecore/solver/Findings.h"
#include "gamecore/match/Medals.h"
#include "tests/gamecore/solver/ActionLevels.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

/// Their texts, one after the other. Each replay has to win the level as it is.
std::string shortcutsOf(const MatchPlan& plan)
{
    std::string texts;
    const auto check = [&](const solver::Finding& finding) {
        CHECK(finding.replay.plan.setup.rules == plan.setup.rules);
        CHECK(finding.replay.plan.lineup[0] == solverKey);
        CHECK(Win::of(playedInASession(finding.replay)));
        if (!plan.setup.format().isPuzzle)
            checkPaceOf(finding.replay);
        texts.append(texts.empty() ? "" : " ").append(finding.text.english());
    };
    solver::findShortcuts(plan, {.maxPositions = 5000}, check);
    return texts;
}

/// The exit lies out of every straight line from the start.
const std::vector<std::string> lockedRoom{"......#....", "..k...#....", "......d....",
                                          "......#....", "......#..e.", "......#...."};
const std::vector<std::string> roomWithAGap{"......#....", "..k...#....", "......d....",
                                            "......#....", "......#..e.", "..........."};

} // namespace

TEST_CASE("a level that is won by doing nothing is reported, with what that leaves out")
{
    CHECK(shortcutsOf(snakeRoom({"......e.", "........", "..k..d..", "........"}, keyAndExit))
          == "It can be won by doing nothing. It can be won without the key.");
    CHECK(shortcutsOf(actionLevel("snake", {"timeLimitSeconds=400"})) == "It can be won by doing nothing.");
}

TEST_CASE("a level that is won by holding keys is reported, with the fewest that do")
{
    const std::string exit = "{'when': {'touched': 'exit'}, 'do': [{'end': 'win'}]}";
    CHECK(shortcutsOf(snakeRoom({"......", "......", "......", "..e..."}, exit))
          == "It can be won by holding Down.");
    CHECK(shortcutsOf(snakeRoom({"......", "e.....", "......", "......"}, exit))
          == "It can be won by holding Down and Left.");
    CHECK(shortcutsOf(snakeRoom({"......", "......", "......", "..e..."}, exit, {"stepByKey=true"}))
          == "It can be won by holding Down.");
    // New players start with a fire key that repeats.
    CHECK(shortcutsOf(actionLevel(
              "invaders",
              {quoting("logic", "[{'when': {'counter': 'shots', 'atLeast': 3}, 'do': [{'end': 'win'}]}]")}))
          == "It can be won by holding Fire.");
}

TEST_CASE("a way round a locked door is found, in real time and in a puzzle")
{
    for (const char* mode : {"stepByKey=false", "stepByKey=true"}) {
        INFO(std::string(mode));
        CHECK(shortcutsOf(snakeRoom(lockedRoom, keyAndExit, {mode})) == "");
        CHECK(shortcutsOf(snakeRoom(roomWithAGap, keyAndExit, {mode})) == "It can be won without the key.");
        const auto findings = solver::findShortcuts(snakeRoom(roomWithAGap, keyAndExit, {mode}), {});
        REQUIRE(findings.size() == 1);
        CHECK(findings.front().sentence == 0);
        CHECK(thingsOf(playedInASession(findings.front().replay), "key") == 1);
    }
}

TEST_CASE("a sentence with a condition is named by its number, which counts those that are switched off")
{
    const std::string sentences
        = "{'when': {'after': 1}, 'do': [{'say': 'Hello'}], 'off': true},"
          "{'when': {'touched': 'key'}, 'if': [{'some': 'door'}], 'do': [{'remove': 'door'}]},"
          "{'when': {'touched': 'exit'}, 'do': [{'end': 'win'}]}";
    CHECK(shortcutsOf(snakeRoom(roomWithAGap, sentences)) == "It can be won without sentence 2.");
}

TEST_CASE("a sentence that fires as the level starts has not been avoided")
{
    const std::string sentences = "{'when': {'none': 'coin'}, 'do': [{'remove': 'door'}]},"
                                  "{'when': {'touched': 'exit'}, 'do': [{'end': 'win'}]}";
    CHECK(shortcutsOf(snakeRoom(roomWithAGap, sentences)) == "");
    CHECK(shortcutsOf(snakeRoom(roomWithAGap, sentences, {"stepByKey=true"})) == "");
}

TEST_CASE("to avoid a trap, a bonus, a power-up, a line of text or a second exit is no shortcut")
{
    const std::string sentences = keyAndExit
        + ",{'when': {'touched': 'coin'}, 'do': [{'add': 'coins'}, {'say': 'Shiny'}, {'add': 'score', 'by': "
          "9}]},"
          "{'when': {'touched': 'coin'}, 'do': [{'set': 'movesPerSecond', 'to': 8, 'for': 2}]},"
          "{'when': {'touched': 'crate'}, 'do': [{'spawn': 'spikes'}]},"
          "{'when': {'touched': 'crate'}, 'do': [{'stage': 'room'}]},"
          "{'when': {'touched': 'spikes'}, 'do': [{'end': 'lose'}]},"
          "{'when': {'touched': 'target'}, 'do': [{'end': 'win'}]}";
    CHECK(shortcutsOf(snakeRoom(
              {"......#....", "..k...#....", "......d....", "o.....#.t..", "...c..#..e.", "x.....#...."},
              sentences))
          == "");
}

TEST_CASE("the game's own goal that wins before the level's is a shortcut")
{
    CHECK(shortcutsOf(snakeRoom(lockedRoom, keyAndExit, {"fruitCount=20", "fruitGoal=3", "growthWait=0"}))
              .ends_with("It can be won without the exit."));
}

TEST_CASE("the search for shortcuts stops when it is told to, and refuses a level with no goal")
{
    CHECK(solver::findShortcuts(snakeRoom(roomWithAGap, keyAndExit), {.shouldStop = [] { return true; }})
              .empty());
    CHECK(mentions(refusalOf([] { solver::findShortcuts(actionLevel("asteroids", {}), {}); }), "no goal"));
}

} // namespace quarters::test
