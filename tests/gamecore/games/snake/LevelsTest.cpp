#include "gamecore/games/snake/Definition.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

/// With solid edges, one move a tick, and a snake of one cell that starts at the top left.
Setup snakeLevel(const std::vector<std::string>& rows, std::vector<std::string> changes = {},
                 std::uint64_t seed = 1)
{
    changes.insert(changes.begin(),
                   {"width=" + std::to_string(rows.front().size()), "height=4", "wrap=false",
                    "movesPerSecond=60", "startLength=1", "starts=[[0, 0]]", drawing("walls", rows)});
    return setupOf(snake::definition(), changes, seed);
}

} // namespace

TEST_CASE("a head lands on the other portal in the same move, and keeps its heading")
{
    Match match(snakeLevel({".A#.....", "..#.A..*"}));
    match.step({});
    CHECK(shown<Cell>(match, "head") == Cell{4, 1});
    match.step({});
    CHECK(shown<Cell>(match, "head") == Cell{5, 1});
}

TEST_CASE("a level shows only the readouts that matter under its rules")
{
    const auto captionsUnder = [](const std::vector<std::string>& changes) {
        Frame frame;
        Match(snakeLevel({"........", ".......*"}, changes)).draw(frame);
        std::string captions;
        for (const Readout& readout : frame.readouts)
            captions += readout.caption.english() + ';';
        return captions;
    };
    CHECK(captionsUnder({"speedKeys=true", "rankBy=score"}) == "Score;Fruit;Speed;");
    CHECK(captionsUnder({"speedKeys=false", "rankBy=time"}) == "Fruit;Time;");
}

TEST_CASE("a portal whose other end is covered by the body is a crash")
{
    Match match(snakeLevel({".Aa..", ".....", "....*"}, {"startLength=6"}));
    play(match, 9, "1 1 down\n2 1 left\n3 1 up");
    CHECK(match.status().outcome == Outcome::Lost);
    CHECK(match.ticks() == 4);
}

TEST_CASE("placed fruit are the only ones, and eating them all wins")
{
    Match match(snakeLevel({".*.*.*.."}, {"fruitCount=20"}));
    CHECK(shown<Cells>(match, "fruitCells") == Cells{{1, 0}, {3, 0}, {5, 0}});
    play(match, 4);
    CHECK(shown<Cells>(match, "fruitCells") == Cells{{5, 0}});
    play(match, 1);
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(playedBy(snakeLevel({".*.*.*.."}, {"fruitGoal=2"}), {}, 99).ticks() == 3);
}

TEST_CASE("a start's heading lays the body behind it, and further starts wait")
{
    Match match(snakeLevel({"....*"}, {R"(starts=[[1, 1, "up"], [4, 0]])", "startLength=3"}));
    CHECK(shown(match, "length") == 3);
    match.step({});
    CHECK(shown<Cell>(match, "head") == Cell{1, 0});
    CHECK(mentions(refusalOf([] { snakeLevel({"...."}, {R"(starts=[[0, 0, "left"]])"}); }), "faces a wall"));
    CHECK(mentions(refusalOf([] { snakeLevel({"...."}, {R"(starts=[[0, 0, "north"]])"}); }), "up, right"));
    CHECK(mentions(refusalOf([] { snakeLevel({"*..."}); }), "empty cell"));
    CHECK(mentions(refusalOf([] { snakeLevel({"..?."}); }), "Row 1, column 3"));
}

TEST_CASE("without speed keys, the speed stays")
{
    Match match(setupOf(snake::definition(), {"speedKeys=false"}));
    play(match, 5, "0 1 faster\n1 1 slower\n2 1 slower");
    CHECK(shown(match, "movesPerSecond") == 15);
}

TEST_CASE("random fruit grow on no portal, and never where a one-way portal leaves them behind")
{
    const Match match(snakeLevel({"..A#a.", "...#.B", "...#B.", "...#.."}, {"fruitCount=100"}));
    auto fruit = shown<Cells>(match, "fruitCells");
    std::ranges::sort(fruit);
    CHECK(fruit == Cells{{4, 1}, {4, 3}, {5, 0}, {5, 2}, {5, 3}});
}

TEST_CASE("a goal that cannot be reached is warned of, and still plays")
{
    const auto warning = [](const std::vector<std::string>& rows, std::vector<std::string> changes = {}) {
        const Setup setup = snakeLevel(rows, std::move(changes));
        CHECK(setup.problems().empty());
        return warningsOf(setup);
    };
    CHECK(mentions(warning({"..#*", "..##"}), "cannot reach the fruit at [3, 0]"));
    CHECK(warning({"..#*A", ".A###"}).empty());
    CHECK(warning({"..#*", ".*##"}, {"fruitGoal=1"}).empty());
    CHECK(mentions(warning({"..#*#*", "......"}), "dead end"));
    CHECK(warning({"..#*#.", "....*."}).empty());
    CHECK(warning({"..#*#*", ".A#A#.", "..###.", "......"}).empty());
    CHECK(warning({"..#*#*", "......"}, {"stepByKey=true", "startLength=1", "growthWait=0"}).empty());
    CHECK(mentions(warning({"..*."}, {"fruitGoal=3"}), "fruitGoal: "));
    CHECK(mentions(warning({"...."}, {"fruitGoal=10"}), "fills the board after about 3"));
    CHECK(warning({"...."}, {"fruitGoal=4"}).empty());
    const std::vector<std::string> slow{"timeLimitSeconds=3", "movesPerSecond=2", "speedKeys=false"};
    CHECK(mentions(warning({".......*"}, slow), "at least 0:04"));
    CHECK(warning({"......*."}, slow).empty());
}

TEST_CASE("the computer players go through portals, and keep a dead end for last")
{
    const std::vector<std::string> rooms{".....#...#*#", ".....#......", "..A..#.A..*.", ".*...#......"};
    for (const PlayerKind& kind : snake::definition().players) {
        INFO(kind.key);
        int wins = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            const Setup setup = snakeLevel(rooms, {"movesPerSecond=5", "growthWait=1"}, seed);
            wins += playedBy(setup, {kind.key}, ticksPerMinute).status().outcome == Outcome::Won ? 1 : 0;
        }
        CHECK(wins >= 8);
    }
}

} // namespace quarters::test
