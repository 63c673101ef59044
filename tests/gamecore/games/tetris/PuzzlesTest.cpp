#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

TEST_CASE("T-spins that clear a line win, under any scoring, and other clears do not")
{
    for (const char* scoring : {"scoring=modern", "scoring=flat"}) {
        Match match = stillMatch({startBoard({"####......", "###...####", "####.#####"}), "startPieces=T",
                                  "goalSpins=1", scoring});
        tap(match, "rotate down*20 rotate drop");
        CHECK(shown(match, "spins") == 1);
        CHECK(match.status().outcome == Outcome::Won);
    }
    Match plain = stillMatch({startBoard({"###...####"}), "startPieces=T", "goalSpins=1"});
    tap(plain, "drop");
    CHECK(shown(plain, "lines") == 1);
    CHECK(!plain.isOver());
}

TEST_CASE("in a puzzle, a piece that has landed waits for the drop")
{
    Match match = stillMatch({"puzzle=true", "startPieces=OO"});
    tap(match, "down*25");
    play(match, ticksPerMinute);
    CHECK(match.status().moves == 0);
    tap(match, "drop");
    CHECK(match.status().moves == 1);
}

TEST_CASE("coloured start cells keep their letters, and have to be dug like any other")
{
    Match match = stillMatch(
        {startBoard({"ZZ.....SSS", "JJJ....LLL", "O.OOOOOOOO"}), "startPieces=II", "digToWin=true"});
    tap(match, "drop");
    CHECK(stackOf(match) == Words{"ZZ.....SSS", "O.OOOOOOOO"});
    CHECK(gameOf(match).well().garbageRows() == 2);
    CHECK(test::mentions(test::refusalOf([] { stillMatch({startBoard({"IIIITTTOO#"})}); }), "is full"));
}

TEST_CASE("the goal leaves out lines that the pieces cannot clear, if there is another way to win")
{
    const auto goal = [](const char* lines, const char* spins) {
        return definition()
            .rules.goalOf(test::setupOf(definition(), {lines, spins, "pieceLimit=6"}).rules)
            .english();
    };
    CHECK(goal("goalLines=150", "goalSpins=1") == "Clear 1 T-spin with 6 pieces");
    CHECK(goal("goalLines=2", "goalSpins=1") == "Clear 1 T-spin or 2 lines with 6 pieces");
    CHECK(goal("goalLines=150", "goalSpins=0") == "Clear 150 lines with 6 pieces");
}

TEST_CASE("a puzzle with too few T pieces is warned of")
{
    const auto warning = [](const char* pieces) {
        return test::warningsOf(test::setupOf(
            definition(), {"goalLines=0", "goalSpins=2", "pieceLimit=5", "hold=false", pieces}));
    };
    CHECK(test::mentions(warning("startPieces=TIOSZ"), "at most 1 T-spin."));
    CHECK(warning("startPieces=TIOST").empty());
    CHECK(warning("startPieces=TIOS").empty());
}

} // namespace quarters::tetris
