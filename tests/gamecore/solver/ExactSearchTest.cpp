// What the solver says of puzzles whose answers are known.
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"
#include "gamecore/match/Session.h"
#include "tests/gamecore/solver/Puzzles.h"

#include <doctest/doctest.h>

#include <thread>

namespace quarters::test {

namespace {

using solver::Answer;
using solver::Verdict;

const std::string crateAndPad = "{'name':'crate','symbol':'c','touch':'push'},{'name':'pad','symbol':'p'}";
const std::string winByStoring = "{'when':{'covered':'pad','by':'crate'},'do':[{'end':'win'}]}";
const std::vector<std::string> padInReach{"..p.", "....", "....", "...."};

std::string winOnPadIf(const std::string& condition)
{
    return "{'when':{'touched':'pad'},'if':[" + condition + "],'do':[{'end':'win'}]}";
}

/// It has hundreds of thousands of positions.
Setup largeStore()
{
    return snakePuzzle({".......", ".c.c.c.", ".......", "..c....", ".......", "p.p.p.p"}, crateAndPad,
                       winByStoring);
}

solver::Threads realThreads(int count)
{
    return {count, [count](const solver::Threads::Job& job) {
                std::vector<std::thread> threads;
                threads.reserve(count);
                for (int thread = 0; thread < count; ++thread)
                    threads.emplace_back(job, thread);
                std::ranges::for_each(threads, &std::thread::join);
            }};
}

Session sessionAfter(const Setup& setup, const std::vector<std::string>& presses)
{
    Session session({setup});
    const std::vector<std::string> keys = setup.game->buttonKeys();
    for (const std::string& key : presses) {
        const auto button = static_cast<int>(std::ranges::find(keys, key) - keys.begin());
        session.step({{0, button, false}, {0, button, true}}); // It stays held.
    }
    return session;
}

const std::vector<std::string> spinSlot{"##....", "#...##", "##.###"};

} // namespace

TEST_CASE("a puzzle gets its fewest moves, in a replay of the solver's")
{
    const Setup setup = snakePuzzle({"....", ".c..", "....", "...p"}, crateAndPad, winByStoring);
    const Answer answer = solveChecked(setup);
    REQUIRE(answer.win);
    CHECK(answer.win->isShortest);
    CHECK(answer.win->status.moves == 7);
    CHECK(answer.win->moveEnds.back() == answer.win->replay.ticks);
    CHECK(answer.win->replay.plan.lineup[0] == solverKey);
    CHECK(!answer.dependsOnSeed);
}

TEST_CASE("equal crates are not told apart, and neither is the way that the head faces")
{
    // Three cells for the head in a row in which nothing else changes.
    const Setup corridor = snakePuzzle({"...#", "####", "#cp#", "####"}, crateAndPad, winByStoring);
    CHECK(solveChecked(corridor).positions == 3);

    // Where the field wraps, every arrangement of a head and two crates can be reached.
    const Setup open
        = snakePuzzle({"....", ".cc.", "....", "...."}, crateAndPad, winByStoring, {"wrap=true"});
    CHECK(solveChecked(open).positions == 16 * (15 * 14 / 2));
}

TEST_CASE("a position keeps what sentences read, and no more")
{
    const auto fewestWith
        = [](const std::string& logic) { return fewestMovesOf(snakePuzzle(padInReach, crateAndPad, logic)); };
    CHECK(fewestWith(winOnPadIf("{'counter':'moves','atLeast':41}")) == 42);
    CHECK(fewestWith(winOnPadIf("{'counter':'seconds','atLeast':9}")) == 10);
    CHECK(fewestWith("{'when':{'every':7},'if':[{'on':'pad'}],'do':[{'end':'win'}]}") == 14);
    CHECK(fewestWith("{'when':{'touched':'pad'},'do':[{'add':'n'}]},"
                     "{'when':{'rises':'n','by':3},'do':[{'end':'win'}]}")
          == 7);
    // The pad is an even number of moves away, so these never win, though their counters rise for ever.
    CHECK(fewestWith("{'when':{'after':33},'if':[{'on':'pad'}],'do':[{'end':'win'}]}") == -1);
    CHECK(fewestWith("{'when':{'every':2},'do':[{'add':'n'}]},"
                     "{'when':{'rises':'n'},'if':[{'on':'pad'}],'do':[{'end':'win'}]}")
          == -1);
}

TEST_CASE("a limit of moves loses a level with a task, and wins one without")
{
    const auto fewestWith = [](const std::string& logic, int limit) {
        return fewestMovesOf(
            snakePuzzle(padInReach, crateAndPad, logic, {"timeLimitSeconds=" + std::to_string(limit)}));
    };
    const std::string late = winOnPadIf("{'counter':'moves','atLeast':6}");
    CHECK(fewestWith(late, 6) == 6);
    CHECK(fewestWith(late, 5) == -1);
    CHECK(fewestWith("", 50) == 50);
}

TEST_CASE("a search that is cut short does not say impossible")
{
    const Setup hopeless = snakePuzzle(
        {"........", ".c.c.c..", "........", "..c.....", "........", "........"}, crateAndPad, winByStoring);
    const Answer counted = solveChecked(hopeless, {.maxPositions = 5000});
    CHECK(counted.verdict() == Verdict::Unknown);
    CHECK(!counted.isOutOfMemory);

    const Answer cramped = solveChecked(hopeless, {.memoryCap = 2'000'000});
    CHECK(cramped.verdict() == Verdict::Unknown);
    CHECK(cramped.isOutOfMemory);

    std::int64_t reported = 0;
    const Answer stopped
        = solveChecked(hopeless,
                       {.shouldStop = [&] { return reported > 1000; },
                        .onProgress = [&](const Answer& soFar) { reported = soFar.positions; }});
    CHECK(stopped.verdict() == Verdict::Unknown);
    CHECK(stopped.positions < 3000);
}

TEST_CASE("a puzzle that is too large for its memory still gets a win, which is not called the shortest")
{
    const Answer answer = solveChecked(largeStore(), {.memoryCap = 4'000'000});
    REQUIRE(answer.win);
    CHECK(!answer.win->isShortest);
}

TEST_CASE("a search that stops by a count repeats exactly, with any number of threads")
{
    const Answer alone = solveChecked(largeStore(), {.maxPositions = 60'000});
    const Answer shared = solveChecked(largeStore(), {.maxPositions = 60'000, .threads = realThreads(3)});
    CHECK(shared.positions == alone.positions);
    REQUIRE((alone.win && shared.win));
    CHECK(shared.win->replay == alone.win->replay);
}

TEST_CASE("a banned sentence is not fired")
{
    const Setup setup
        = snakePuzzle({".k.p", "....", "....", "...."}, crateAndPad + ",{'name':'key','symbol':'k'}",
                      "{'when':{'touched':'key'},'do':[{'add':'n'}]}," + winOnPadIf(""));
    CHECK(solveChecked(setup).win.value().status.moves == 3);
    CHECK(solveChecked(setup, {.bannedSentence = 0}).win.value().status.moves == 5);
    CHECK(solveChecked(setup, {.bannedSentence = 1}).verdict() == Verdict::Impossible);
}

TEST_CASE("from the middle of a game it finds the rest, or that the position is lost")
{
    const auto solveAfter = [](const Setup& setup, const std::vector<std::string>& presses) {
        const Session session = sessionAfter(setup, presses);
        Answer answer = solver::solveFrom(session.replay(), session.match(), {});
        if (answer.win)
            Playback(answer.win->replay).runToEnd();
        return answer;
    };
    const Setup store = snakePuzzle({"....", ".cp.", "....", "...."}, crateAndPad, winByStoring);
    CHECK(solveAfter(store, {"right"}).win.value().moveEnds.size() == 3);
    CHECK(solveAfter(store, {"right", "down", "down"}).verdict() == Verdict::Impossible);
    CHECK(solveAfter(store, {"down", "right"}).win.value().moveEnds.empty());
    CHECK(solver::positionOf(sessionAfter(store, {"right", "left"}).match())
          == solver::positionOf(Match(store)));

    const Setup spin = tetrisPuzzle(spinSlot, "T", {"goalSpins=1"});
    CHECK(solveAfter(spin, {"right", "rotate", "down"}).verdict() == Verdict::Won);
}

TEST_CASE("levels that are over at once, have no goal or use chance are told apart")
{
    const Answer won
        = solveChecked(snakePuzzle(padInReach, crateAndPad, "{'when':{'after':0},'do':[{'end':'win'}]}"));
    CHECK(won.win.value().isShortest);
    CHECK(won.win.value().status.moves == 0);
    CHECK(mentions(refusalOf([] { solveChecked(snakePuzzle(padInReach, crateAndPad, "")); }), "no goal"));
    CHECK(solveChecked(snakePuzzle(padInReach, crateAndPad, "", {"fruitCount=1", "fruitGoal=2"}))
              .dependsOnSeed);
}

TEST_CASE("Tetris puzzles are won by hold, tucks and spins")
{
    const std::vector<std::string> shaft{"#####.", "#####.", "#####.", "#####."};
    CHECK(fewestMovesOf(tetrisPuzzle(shaft, "OI", {"goalLines=4"})) == 2);
    CHECK(fewestMovesOf(tetrisPuzzle(shaft, "OI", {"goalLines=4", "hold=true"})) == 1);
    CHECK(fewestMovesOf(tetrisPuzzle(shaft, "OO", {"goalLines=4", "hold=true"})) == -1);
    CHECK(fewestMovesOf(tetrisPuzzle({"##..", "....", "...."}, "OO", {"goalLines=2"})) == 2);
    CHECK(fewestMovesOf(tetrisPuzzle(spinSlot, "T", {"goalSpins=1"})) == 1);
    CHECK(fewestMovesOf(tetrisPuzzle(spinSlot, "L", {"goalSpins=1"})) == -1);
}

TEST_CASE("where a sentence reads the points of a drop, they are tried, but prove nothing")
{
    const auto solveForScore = [](int points) {
        const std::string exactly
            = "{'counter':'score','atLeast':" + std::to_string(points) + "}],'do':[{'end':'win'}]}]";
        return solveChecked(
            tetrisPuzzle({"......"}, "O",
                         {quoting("logic",
                                  "[{'when':{'rises':'pieces'},'if':[{'counter':'score','below':"
                                      + std::to_string(points + 1) + "}," + exactly)}));
    };
    CHECK(solveForScore(31).verdict() == Verdict::Won);
    CHECK(solveForScore(500).verdict() == Verdict::Unknown);
}

TEST_CASE("a fixed queue under gravity is won at a person's pace, or proved impossible")
{
    const Changes falling{"puzzle=false", "goalSpins=1"};
    const Answer answer = solveChecked(tetrisPuzzle(spinSlot, "T", falling));
    REQUIRE(answer.win);
    CHECK(answer.win->isShortest);
    CHECK(!answer.win->isTooFast);
    Ticks lastPress = -ticksPerSecond;
    for (const auto& [tick, event] : answer.win->replay.inputs) {
        if (event.pressed)
            CHECK(tick - std::exchange(lastPress, tick) >= 6);
    }
    CHECK(fewestMovesOf(tetrisPuzzle(spinSlot, "OOO", falling)) == -1);
}

TEST_CASE("a win that only an impossibly quick hand can play is given, and says so")
{
    // The piece locks as soon as it lands, and it lands within a tick.
    const Setup hurried = tetrisPuzzle({"########.."}, "O",
                                       {"puzzle=false", "goalLines=1", "lockDelayMs=0", "lockResets=0",
                                        quoting("speedLevels", "[{'from':0,'msPerRow':0.5}]")});
    CHECK(solveChecked(hurried, {.maxPositions = 2000}).win.value().isTooFast);
}

TEST_CASE("under gravity, a level whose sentences may reward waiting is not called impossible")
{
    const Setup patience = tetrisPuzzle(
        {"......"}, "O", {"puzzle=false", quoting("logic", "[{'when':{'after':5},'do':[{'end':'win'}]}]")});
    CHECK(solveChecked(patience, {.maxPositions = 2000, .stopsAtFirstWin = true}).verdict()
          != Verdict::Impossible);
}

TEST_CASE("only turn-based levels and short fixed queues are searched exactly")
{
    const GameDefinition& tetris = findGame(catalog(), "tetris");
    CHECK(solver::isPuzzle(setupOf(tetris, {"pieceLimit=3", "startPieces=TTT"})));
    CHECK(!solver::isPuzzle(setupOf(tetris, {"pieceLimit=3"})));
    CHECK(!solver::isPuzzle(setupOf(tetris, {"pieceLimit=3", "startPieces=TTT", "players=2"})));
    for (const GameDefinition* game : catalog())
        CHECK(!solver::isPuzzle(setupOf(*game)));
}

} // namespace quarters::test
