#include "app/formats/PackFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Medals.h"
#include "gamecore/match/Session.h"
#include "tests/gamecore/solver/ActionLevels.h"
#include "tests/support/RandomLogic.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <atomic>
#include <thread>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace quarters::test {

namespace {

void checkIsWonAtAPersonsPace(const MatchPlan& plan)
{
    const Replay win = firstWinOf(plan);
    CHECK(Win::of(playedInASession(win)));
    CHECK(win.plan.lineup[0] == solverKey);
    checkPaceOf(win);
}

MatchPlan roomWithNoWayOut()
{
    return snakeRoom({"......#..", "......#.e", "......#..", "......#..", "......#.."}, keyAndExit);
}

} // namespace

TEST_CASE("every example in real time is won at a person's pace, against opponents who act as in a session")
{
    int examples = 0;
    for (const auto& file : filesBelow(sourcePath("tests/examples"))) {
        const MatchPlan plan = exampleLevel(file.parent_path().filename().string(), file.stem().string());
        if (solver::isPuzzle(plan.setup))
            continue;
        INFO(file.string());
        checkIsWonAtAPersonsPace(plan);
        ++examples;
    }
    CHECK(examples >= 25);
}

TEST_CASE("the first, a middle and a late level of each campaign are won without their proofs")
{
    for (const GameDefinition* game : catalog()) {
        const Pack pack
            = readPack(contentsOf(sourcePath("resources/packs/first") / (game->id + ".qpack")), catalog());
        for (const int index : {0, 5, 9}) {
            const Preset& preset = pack.levels.at(index).preset;
            INFO(preset.name);
            checkIsWonAtAPersonsPace({Setup::of(*game, preset.rules, 1), lineupAgainst(preset.opponents)});
        }
    }
}

TEST_CASE("it wins levels that the computer players do not understand")
{
    SUBCASE("crates that have to go round a wall")
    {
        checkIsWonAtAPersonsPace(
            snakeRoom({"............", "..t..#......", ".....#..c...", ".....#......", ".....####...",
                       "..........t.", "...c........", "............"},
                      "{'when': {'covered': 'target', 'by': 'crate'}, 'do': [{'end': 'win'}]}"));
    }
    SUBCASE("a nearer checkpoint that loses until its turn has come")
    {
        checkIsWonAtAPersonsPace(
            snakeRoom({".....e......", "............", "............", "..........t.", "............"},
                      "{'when': {'touched': 'target'}, 'do': [{'add': 'posts'}], 'once': true},"
                      "{'when': {'touched': 'exit'}, 'if': [{'counter': 'posts', 'below': 1}], 'do': "
                      "[{'end': 'lose'}]},"
                      "{'when': {'touched': 'exit'}, 'if': [{'counter': 'posts', 'atLeast': 1}], 'do': "
                      "[{'end': 'win'}]}"));
    }
    SUBCASE("a door that opens after a long wait")
    {
        checkIsWonAtAPersonsPace(
            snakeRoom({"......#..", "......d.e", "......#..", "......#.."},
                      "{'when': {'after': 70}, 'do': [{'remove': 'door'}]}," + keyAndExit));
    }
    SUBCASE("a ship that must not fire")
    {
        checkIsWonAtAPersonsPace(
            actionLevel("asteroids",
                        {"lives=1",
                         quoting("logic",
                                 "[{'when': {'after': 20}, 'do': [{'end': 'win'}]},"
                                 " {'when': {'rises': 'shots'}, 'do': [{'end': 'lose'}]}]")}));
    }
    SUBCASE("tetrises")
    {
        checkIsWonAtAPersonsPace(actionLevel(
            "tetris",
            {"goalLines=0",
             quoting("logic", "[{'when': {'counter': 'tetrises', 'atLeast': 2}, 'do': [{'end': 'win'}]}]")}));
    }
    SUBCASE("a rival who takes turns, and can be beaten only by letting the game end")
    {
        checkIsWonAtAPersonsPace(actionLevel("invaders", {"players=2", "lives=1"}, {"casual"}));
    }
}

TEST_CASE("a snake that is faster than a hand is still steered at a person's pace")
{
    checkIsWonAtAPersonsPace(actionLevel(
        "snake", {"width=40", "height=30", "movesPerSecond=25", "fruitGoal=5", "speedKeys=false"}));
}

TEST_CASE("a level that needs two turns in a sixtieth of a second is not won, and not called impossible")
{
    const std::vector<std::string> zigzag{"....######", "###.....e#", "##########", "##########"};
    CHECK(solver::solve(snakeRoom(zigzag, keyAndExit), untilFirstWin()).win);
    CHECK(solver::solve(snakeRoom(zigzag, keyAndExit, {"movesPerSecond=60"}), untilFirstWin()).verdict()
          == solver::Verdict::Unknown);
    CHECK(solver::solve(roomWithNoWayOut(), untilFirstWin(5000)).verdict() == solver::Verdict::Unknown);
}

TEST_CASE("it goes on improving its win by the level's own ranking, and tells of each")
{
    for (const MatchPlan& plan :
         {exampleLevel("invaders", "divers"),
          actionLevel("snake", {"width=20", "height=20", "timeLimitSeconds=15", "speedKeys=false"})}) {
        std::vector<Replay> told;
        const auto note = [&told](const solver::Answer& soFar) {
            if (soFar.win && (told.empty() || told.back() != soFar.win->replay))
                told.push_back(soFar.win->replay);
        };
        const solver::Answer answer = solver::solve(plan, {.maxPositions = 12'000, .onProgress = note});
        REQUIRE(told.size() > 1);
        CHECK(told.back() == answer.win->replay);
        CHECK(!answer.win->isShortest);
        for (std::size_t index = 1; index < told.size(); ++index)
            CHECK(isBetter(*Win::of(playedInASession(told[index])),
                           *Win::of(playedInASession(told[index - 1])), plan.setup.format().ranking));
    }
}

TEST_CASE("with one thread and a count of positions it repeats exactly, and another seed searches otherwise")
{
    const MatchPlan plan = exampleLevel("asteroids", "mothership");
    const solver::Answer first = solver::solve(plan, {.seed = 1, .maxPositions = 4000});
    const solver::Answer again = solver::solve(plan, {.seed = 1, .maxPositions = 4000});
    REQUIRE(first.win);
    CHECK(first.positions == again.positions);
    CHECK(first.positions > 2000);
    CHECK(first.positions <= 4000);
    CHECK(first.win->replay == again.win->replay);
    CHECK(first.win->replay != solver::solve(plan, {.seed = 2, .maxPositions = 4000}).win->replay);
}

TEST_CASE("once it is told to stop, it starts nothing more")
{
    int asked = 0;
    const solver::Settings settings{.shouldStop = [&asked] { return ++asked > 100; }};
    const solver::Answer answer = solver::solve(exampleLevel("blockade", "ring-of-fire"), settings);
    CHECK(answer.positions < 100);
    CHECK(asked < 105);
}

TEST_CASE("every thread that it is given searches, and only the first reports")
{
    constexpr int count = 3;
    std::array<std::atomic<int>, count> asked{};
    static thread_local int ownNumber = 0;
    const auto sideBySide = [](const solver::Threads::Job& job) {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < count; ++thread)
            others.emplace_back([&job, thread] { job(ownNumber = thread); });
        job(0);
    };
    std::atomic<bool> hasWin = false;
    std::atomic<int> reporters = 0;
    const solver::Settings settings{
        .threads = {count, sideBySide},
        .shouldStop =
            [&] {
                ++asked[ownNumber];
                return hasWin && std::ranges::all_of(asked, [](const auto& times) { return times > 1000; });
            },
        .onProgress =
            [&](const solver::Answer& soFar) {
                reporters |= 1 << ownNumber;
                hasWin = soFar.win.has_value();
            }};
    const solver::Answer answer = solver::solve(exampleLevel("asteroids", "triple-shot"), settings);
    CHECK(Win::of(playedInASession(answer.win->replay)));
    CHECK(reporters == 1);
}

TEST_CASE("it keeps to the cap on memory")
{
    const solver::Answer starved = solver::solve(roomWithNoWayOut(), {.memoryCap = 10'000});
    CHECK(starved.isOutOfMemory);
    CHECK(starved.verdict() == solver::Verdict::Unknown);
#ifdef __GLIBC__
    constexpr std::size_t cap = 2'000'000;
    const auto bytesInUse = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
    for (const MatchPlan& plan :
         {roomWithNoWayOut(), exampleLevel("tetris", "three-gems"), exampleLevel("asteroids", "carousel"),
          exampleLevel("invaders", "divers"), exampleLevel("blockade", "checkpoint-run")}) {
        const std::size_t before = bytesInUse();
        std::size_t most = before;
        const auto measure = [&](const solver::Answer& /*soFar*/) { most = std::max(most, bytesInUse()); };
        const solver::Answer answer
            = solver::solve(plan, {.memoryCap = cap, .maxPositions = 25'000, .onProgress = measure});
        CHECK(!answer.isOutOfMemory);
        CHECK(most - before <= cap);
    }
#endif
}

TEST_CASE("many threads do not leave each other too little memory for opponents with large tables")
{
    const solver::Threads inTurn{64, [](const solver::Threads::Job& job) {
                                     for (int thread = 0; thread < 64; ++thread)
                                         job(thread);
                                 }};
    const solver::Answer answer
        = solver::solve(actionLevel("blockade", {}, {"expert"}), {.maxPositions = 10, .threads = inTurn});
    CHECK(!answer.isOutOfMemory);
    CHECK(answer.positions > 1);
}

TEST_CASE("it goes on from the middle of a game, with the keys that are held there")
{
    Session session(exampleLevel("invaders", "divers"));
    session.step({{0, 1, true}});
    while (session.match().ticks() < 200)
        session.step();
    const solver::Answer answer = solver::solveFrom(session.replay(), session.match(), untilFirstWin());
    REQUIRE(answer.win);
    CHECK(answer.win->replay.inputs.front() == session.replay().inputs.front());
    CHECK(Win::of(playedInASession(answer.win->replay)));
}

TEST_CASE("whatever logic a level has, a win that it gives is one")
{
    Random random(7);
    int wins = 0;
    for (int round = 0; round < 100; ++round) {
        const GameDefinition& game = *catalog()[round % catalog().size()];
        MatchPlan plan{Setup::of(game, withRandomLogic(game.rules, game.rules.defaults(), random), round),
                       everydayLineup(game)};
        if (!solver::canBeWon(plan.setup) || solver::isPuzzle(plan.setup))
            continue;
        INFO(round);
        if (const solver::Answer answer = solver::solve(plan, untilFirstWin(200)); answer.win) {
            CHECK(Win::of(playedInASession(answer.win->replay)));
            checkPaceOf(answer.win->replay);
            ++wins;
        }
    }
    CHECK(wins > 0);
}

} // namespace quarters::test
