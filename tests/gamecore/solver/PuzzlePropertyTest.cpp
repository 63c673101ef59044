// The exact search against searches that know nothing of positions and placements.
#include "gamecore/games/tetris/Modes.h"
#include "gamecore/solver/exact/MovePlayer.h"
#include "tests/gamecore/solver/Puzzles.h"

#include <doctest/doctest.h>

#include <deque>
#include <map>
#include <ranges>
#include <set>

namespace quarters::test {

namespace {

using Successors = std::vector<Match> (*)(const Match&);

Match afterTaps(Match match, const std::vector<int>& buttons)
{
    Input input;
    for (const int button : buttons)
        Buttons(0, input).tap(button);
    match.step(input);
    return match;
}

std::vector<Match> afterEachDirection(const Match& match)
{
    std::vector<Match> next;
    for (int direction = 0; direction < 4; ++direction) {
        if (Match moved = afterTaps(match, {direction}); moved.status().moves > match.status().moves)
            next.push_back(std::move(moved));
    }
    return next;
}

/// Tries every key on the match itself wherever the piece can be, and drops it from each of those places.
std::vector<Match> afterEachDrop(const Match& match)
{
    using enum tetris::Key;
    std::map<std::uint64_t, Match> dropped;
    std::set<std::array<int, 5>> places;
    for (std::deque<std::vector<int>> routes(1); !routes.empty(); routes.pop_front()) {
        std::vector<int> route = routes.front();
        const Match moved = afterTaps(match, route);
        const tetris::Tetris* well = tetris::wellInPlay(moved.game(), 0);
        if (well == nullptr)
            continue;
        const tetris::Piece& piece = well->piece();
        if (!places
                 .insert({piece.box.x, piece.box.y, piece.turns, static_cast<int>(well->spin()),
                          static_cast<int>(well->pieceNumber())})
                 .second)
            continue;
        for (const tetris::Key key : {Left, Right, Down, Rotate, RotateBack, Rotate180, Hold})
            routes.emplace_back(route).push_back(static_cast<int>(key));
        route.push_back(static_cast<int>(Drop));
        const Match locked = afterTaps(match, route);
        dropped.emplace(locked.hash(), locked);
    }
    const auto next = std::views::values(dropped);
    return {next.begin(), next.end()};
}

/// Plays every sequence of moves to its end. Gives -1 if none wins.
std::int64_t fewestMovesNaively(const Setup& setup, Successors successors)
{
    std::vector<Match> layer{Match(setup)};
    for (int moves = 1; !layer.empty(); ++moves) {
        REQUIRE(layer.size() < 20'000);
        for (const Match& match : std::exchange(layer, {})) {
            for (Match& next : successors(match)) {
                if (next.status().outcome == Outcome::Won)
                    return moves;
                if (!next.isOver())
                    layer.push_back(std::move(next));
            }
        }
    }
    return -1;
}

std::vector<Match> afterListedMoves(const Match& match, PuzzleGuide& guide)
{
    MoveList moves;
    guide.listMoves(match.game(), moves);
    std::vector<Match> next(moves.size(), match);
    for (int move = 0; move < moves.size(); ++move)
        solver::MovePlayer().play(moves[move], next[move]);
    return next;
}

/// Each move's outcome and position, and the sentences that it fires.
std::string futureOf(const std::vector<Match>& successors, PuzzleGuide& guide)
{
    Position future;
    std::string positions;
    for (const Match& next : successors) {
        future.add(next.status().outcome);
        for (const SentenceFired& fired : next.lastEvents().firings) {
            if (!fired.wasAtStart)
                future.add(fired.sentence);
        }
        positions += solver::positionIn(next, guide).bytes();
    }
    return positions.append(future.bytes());
}

/// Wanders through a puzzle, and checks that matches with one position have one future. Gives how many it has
/// compared.
int compareFuturesIn(const Setup& setup, int steps, Random& random)
{
    const std::unique_ptr<PuzzleGuide> guide = solver::puzzleGuideFor(setup);
    std::map<std::string, std::string> futures;
    const Match start(setup);
    Match match = start;
    int compared = 0;
    for (; steps > 0; --steps) {
        const std::vector<Match> successors = afterListedMoves(match, *guide);
        const std::string future = futureOf(successors, *guide);
        const auto [known, isNew] = futures.emplace(solver::positionIn(match, *guide).bytes(), future);
        REQUIRE((known->second == future));
        compared += isNew ? 0 : 1;
        match = successors.empty() || random.chance(1, 30) ? start : random.pick(successors);
        if (match.isOver())
            match = start;
    }
    return compared;
}

/// Each answer is counted, so that a test can check that its levels are not all alike.
std::map<std::int64_t, int> compareWithNaiveSearch(int levels, const std::function<Setup(Random&)>& make,
                                                   Successors successors)
{
    std::map<std::int64_t, int> answers;
    for (int seed = 1; seed <= levels; ++seed) {
        INFO("seed ", seed);
        Random random(seed);
        const Setup setup = make(random);
        if (!solver::canBeWon(setup))
            continue;
        const std::int64_t fewest = fewestMovesNaively(setup, successors);
        CHECK(fewestMovesOf(setup) == fewest);
        ++answers[fewest];
    }
    return answers;
}

} // namespace

TEST_CASE("random Snake puzzles get the answer that trying every sequence of moves gives")
{
    auto answers = compareWithNaiveSearch(
        300, [](Random& random) { return randomSnakePuzzle(random, {"timeLimitSeconds=7"}); },
        afterEachDirection);
    CHECK(answers[-1] > 20);
    CHECK(answers[4] + answers[5] + answers[6] + answers[7] > 10);
}

TEST_CASE("random Tetris puzzles get the answer that trying every key everywhere gives")
{
    auto answers = compareWithNaiveSearch(
        60, [](Random& random) { return randomTetrisPuzzle(random, 2); }, afterEachDrop);
    CHECK(answers[-1] > 5);
    CHECK(answers[2] > 5);
}

TEST_CASE("the listed placements lead to every position that any keys lead to")
{
    for (int seed = 1; seed <= 150; ++seed) {
        INFO("seed ", seed);
        Random random(seed);
        const Match match(randomTetrisPuzzle(random, 20));
        const std::unique_ptr<PuzzleGuide> guide = solver::puzzleGuideFor(match.setup());
        const auto positionsOf = [&](const std::vector<Match>& matches) {
            std::set<std::string> positions;
            for (const Match& next : matches) {
                if (next.status().outcome != Outcome::Lost)
                    positions.emplace(solver::positionIn(next, *guide).bytes());
            }
            return positions;
        };
        CHECK((positionsOf(afterListedMoves(match, *guide)) == positionsOf(afterEachDrop(match))));
    }
}

TEST_CASE("matches with the same position have the same future")
{
    int compared = 0;
    for (int seed = 1; seed <= 300; ++seed) {
        INFO("seed ", seed);
        Random random(seed);
        compared += seed % 6 == 0 ? compareFuturesIn(randomTetrisPuzzle(random, 3), 100, random)
                                  : compareFuturesIn(randomSnakePuzzle(random), 400, random);
    }
    CHECK(compared > 30'000);
}

} // namespace quarters::test
