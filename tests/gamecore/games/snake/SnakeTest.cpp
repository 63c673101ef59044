#include "gamecore/games/snake/Snake.h"

#include "gamecore/game/GameWrapper.h"
#include "gamecore/games/snake/Definition.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

#include <cstdlib>

namespace quarters::test {

namespace {

/// At one move a tick.
Match quickSnake(std::vector<std::string> changes = {}, std::uint64_t seed = 1)
{
    changes.insert(changes.begin(), "movesPerSecond=60");
    return Match(setupOf(snake::definition(), changes, seed));
}

/// One wrapping row of eight cells, so that going straight on meets every fruit.
Match snakeInCorridor(std::vector<std::string> changes)
{
    changes.insert(changes.begin(),
                   {"width=8", "height=4", "startLength=1",
                    R"(walls=["########", "########", "........", "########"])"});
    return quickSnake(changes);
}

void playUntilFruit(Match& match, int fruits)
{
    while (shown(match, "fruits") < fruits && !match.isOver())
        match.step({});
}

} // namespace

TEST_CASE("the snake starts in the centre, heads right at its speed, and wraps")
{
    Match match(setupOf(snake::definition()));
    CHECK(shown<Cell>(match, "head") == Cell{50, 25});
    play(match, 4 * ticksPerSecond);
    CHECK(shown(match, "moves") == 60);
    CHECK(shown<Cell>(match, "head") == Cell{10, 25});
}

TEST_CASE("a solid edge, a wall and the body each end the game")
{
    Match edge = quickSnake({"width=6", "wrap=false"});
    play(edge, 10);
    CHECK(edge.status().outcome == Outcome::Lost);
    CHECK(shown(edge, "moves") == 2);

    Match wall = quickSnake({"starts=[[0, 0]]", R"(walls=["...#"])"});
    play(wall, 10);
    CHECK(wall.status().outcome == Outcome::Lost);
    CHECK(shown<Cell>(wall, "head") == Cell{2, 0});

    Match body = quickSnake({"startLength=5"});
    play(body, 3, "0 1 up\n1 1 left\n2 1 down");
    CHECK(body.status().outcome == Outcome::Lost);
}

TEST_CASE("the head may enter the cell that the tail leaves, but not one where it waits")
{
    const char* const circle = "0 1 up\n1 1 left\n2 1 down\n3 1 right";
    Match leaving = quickSnake({"startLength=4"});
    play(leaving, 4, circle);
    CHECK(!leaving.isOver());
    CHECK(shown<Cell>(leaving, "head") == Cell{50, 25});

    Match waiting = quickSnake({"startLength=9", "starts=[[1, 25]]"});
    play(waiting, 4, circle);
    CHECK(waiting.isOver());
}

TEST_CASE("two turns within one tick make a U-turn, and reversing is ignored")
{
    Match match = quickSnake();
    play(match, 3, "0 1 up\n0 1 left");
    CHECK(shown<Cell>(match, "head") == Cell{48, 24});
    play(match, 1, "0 1 right");
    CHECK(shown<Cell>(match, "head") == Cell{47, 24});
}

TEST_CASE("after a fruit the tail waits for growthWait moves")
{
    Match match = snakeInCorridor({"growthWait=3", "fruitCount=1"});
    playUntilFruit(match, 1);
    for (const int length : {2, 3, 4}) {
        CHECK(shown(match, "length") == length);
        match.step({});
    }

    Match still = snakeInCorridor({"growthWait=0"});
    playUntilFruit(still, 20);
    CHECK(shown(still, "length") == 1);
}

TEST_CASE("eating a fruit is heard and seen")
{
    Match match = snakeInCorridor({});
    playUntilFruit(match, 1);
    CHECK(match.lastEvents().sounds.size() == 1);
    CHECK(match.lastEvents().bursts.size() == 1);
}

TEST_CASE("a game goes on past 65,536 moves")
{
    Match match = snakeInCorridor({"growthWait=0", "startLength=6"});
    play(match, 140'000);
    CHECK(shown(match, "moves") == 140'000);
    CHECK(shown(match, "length") == 6);
}

TEST_CASE("a full board and a fruit goal are victories")
{
    Match full = snakeInCorridor({"growthWait=1", "fruitCount=3"});
    play(full, 1000);
    CHECK(full.status().outcome == Outcome::Won);
    CHECK(shown(full, "length") == 8);

    Match goal = snakeInCorridor({"growthWait=0", "fruitGoal=3"});
    play(goal, 1000);
    CHECK(goal.status().outcome == Outcome::Won);
    CHECK(shown(goal, "fruits") == 3);
}

TEST_CASE("fruit lies only on free cells that can be reached")
{
    const Match match = quickSnake({"width=6", "height=4", "wrap=false", "fruitCount=100", "startLength=2",
                                    "starts=[[1, 0]]", R"(walls=["...#..", "...#..", "...#..", "...#.."])"});
    const auto fruit = shown<Cells>(match, "fruitCells");
    CHECK(fruit.size() == 10);
    for (const Cell cell : fruit)
        CHECK((cell.x < 3 && cell != Cell{0, 0} && cell != Cell{1, 0}));
}

TEST_CASE("a fruit scores the average speed on the way to it")
{
    const auto pointsAfter = [](std::string_view inputs) {
        Match match = snakeInCorridor({"movesPerSecond=10"});
        play(match, 1, inputs);
        playUntilFruit(match, 1);
        return match.status().scores[0];
    };
    CHECK(pointsAfter("") == 10);
    CHECK(pointsAfter("0 1 faster") == 12);
    CHECK(pointsAfter("0 1 slower") == 8);

    snake::Pace crawlThenDash(1);
    for (int tick = 0; tick < 600; ++tick)
        crawlThenDash.advance();
    crawlThenDash.speedUp(5900);
    crawlThenDash.advance();
    CHECK(crawlThenDash.takeFruitPoints() == 1);
}

TEST_CASE("each fruit can speed the snake up, as far as a move a tick")
{
    Match match = snakeInCorridor({"movesPerSecond=50", "growthWait=0", "speedUpPerFruit=1.5"});
    playUntilFruit(match, 2);
    CHECK(shown(match, "movesPerSecond") == 53);
    playUntilFruit(match, 20);
    CHECK(shown(match, "movesPerSecond") == 60);
}

TEST_CASE("a move changes only tiles at the head and the tail, at any length")
{
    Match match = quickSnake({"startLength=40"});
    Frame frame;
    match.draw(frame);
    match.step({});
    match.draw(frame);
    Cells changed = frame.board.changedCells();
    std::ranges::sort(changed);
    CHECK(changed == Cells{{11, 25}, {12, 25}, {50, 25}, {51, 25}});
}

TEST_CASE("a level that cannot be played is refused")
{
    const auto problemWith
        = [](const std::vector<std::string>& changes) { return refusalOf([&] { quickSnake(changes); }); };
    CHECK(problemWith({"starts=[[0, 0]]", R"(walls=["#"])"})
          == "starts: The start at [0, 0] is inside a wall.");
    CHECK(problemWith({"starts=[[0, 0]]", R"(walls=[".#"])"}) == "starts: The start at [0, 0] faces a wall.");
    CHECK(problemWith({"width=4", "height=4", "startLength=16"})
              .starts_with("startLength: There is no room for fruit"));
}

TEST_CASE("the casual player eats, and in the end makes a mistake")
{
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Match match = playedBy(setupOf(snake::definition(), {}, seed), {"casual"}, ticksPerHour);
        CHECK(match.status().outcome == Outcome::Lost);
        CHECK(shown(match, "fruits") >= 3);
    }
}

} // namespace quarters::test
