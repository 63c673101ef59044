#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

/// An O in a wide well, after that many ticks.
Cell squareMovedBy(Ticks ticks, std::string_view inputs, const Words& handling = {})
{
    Match match = stillMatch({"width=40", "startPieces=O"}, handling);
    const Cell start = gameOf(match).piece().box;
    play(match, ticks, inputs);
    return gameOf(match).piece().box - start;
}

} // namespace

TEST_CASE("a held direction moves once, waits out the delay, and then repeats")
{
    CHECK(squareMovedBy(60, "0 1 left").x == -1);
    CHECK(squareMovedBy(10, "0 1 right press").x == 1);
    CHECK(squareMovedBy(11, "0 1 right press").x == 2);
    CHECK(squareMovedBy(15, "0 1 right press").x == 4);
    CHECK(squareMovedBy(60, "0 1 right press\n15 1 right release").x == 4);
    CHECK(squareMovedBy(16, "0 1 left press", {"repeatDelayMs=50", "repeatMs=100"}).x == -4);
}

TEST_CASE("instant repeat reaches the wall as the delay ends")
{
    const Words instant{"repeatDelayMs=100", "repeatMs=0"};
    CHECK(squareMovedBy(6, "0 1 left press", instant).x == -1);
    CHECK(squareMovedBy(7, "0 1 left press", instant).x == -19);
}

TEST_CASE("a tap of Down is one row, and holding it drops at the chosen speed")
{
    CHECK(squareMovedBy(20, "0 1 down").y == 1);
    CHECK(squareMovedBy(20, "0 1 down press\n6 1 down release").y == 1);
    CHECK(squareMovedBy(12, "0 1 down press").y == 4);
    CHECK(squareMovedBy(5, "0 1 down press", {"softDropDelayMs=0", "softDropMs=17"}).y == 5);

    const Words instant{"softDropDelayMs=0", "softDropMs=0"};
    CHECK(squareMovedBy(2, "0 1 down", instant).y == 1);
    CHECK(squareMovedBy(2, "0 1 down press", instant).y == 19);
}

TEST_CASE("charging skips the delay of the directions that are held by then")
{
    CHECK(squareMovedBy(1, "0 1 right press\n0 1 charge").x == 1);
    CHECK(squareMovedBy(6, "0 1 right press\n0 1 charge").x == 4);
    CHECK(squareMovedBy(1, "0 1 left press\n0 1 charge", {"repeatMs=0"}).x == -19);
    CHECK(squareMovedBy(6, "0 1 charge\n0 1 right press").x == 1);
}

TEST_CASE("a held Down drops the next piece too, unless the player has chosen otherwise")
{
    const auto piecesWith = [](const Words& handling) {
        Match match = stillMatch({}, handling);
        play(match, 300, "0 1 down press");
        return shown(match, "pieces");
    };
    CHECK(piecesWith({}) > 1);
    CHECK(piecesWith({"softDropOnce=true"}) == 1);
    for (const char* ending : {"drop", "hold"}) {
        Match match = stillMatch({"startPieces=OO"}, {"softDropOnce=true"});
        const Cell start = gameOf(match).piece().box;
        play(match, 30, std::string("0 1 down press\n10 1 ") + ending);
        CHECK(gameOf(match).piece().box == start);
    }
}

TEST_CASE("turning while a direction is held does not stop the slide")
{
    CHECK(squareMovedBy(25, "0 1 left press\n5 1 rotate\n12 1 rotateBack press\n13 1 down").x
          == squareMovedBy(25, "0 1 left press").x);

    Match match = stillMatch({"startPieces=T"});
    play(match, 30, "0 1 right press\n11 1 rotate");
    CHECK(gameOf(match).piece().turns == 1);
    CHECK(gameOf(match).piece().right() == 9);
}

TEST_CASE("the newer of two held directions wins, and the older resumes when it is let go")
{
    const std::string both = "0 1 left press\n15 1 right press\n";
    CHECK(squareMovedBy(15, both).x == -4);
    CHECK(squareMovedBy(25, both).x == -3);
    CHECK(squareMovedBy(30, both).x == 0);
    CHECK(squareMovedBy(36, both + "30 1 right release").x == -3);
    CHECK(squareMovedBy(36, both + "30 1 left release").x == 3);
}

TEST_CASE("a held direction carries over to the next piece")
{
    Match match = stillMatch({"startPieces=OO"}, {"repeatMs=0"});
    play(match, 22, "0 1 left press\n20 1 drop\n21 1 drop");
    CHECK(stackOf(match) == Words(4, "OO........"));
}

TEST_CASE("presses within one tick act in their order")
{
    Match match = stillMatch({"startPieces=OO"});
    SUBCASE("a hard drop and then a move lands where the ghost was")
    {
        play(match, 1, "0 1 drop\n0 1 left");
        CHECK(stackOf(match) == Words(2, "....OO...."));
        CHECK(gameOf(match).piece().left() == 3);
    }
    SUBCASE("a move and then a hard drop lands beside it")
    {
        play(match, 1, "0 1 left\n0 1 drop");
        CHECK(stackOf(match) == Words(2, "...OO....."));
    }
}

TEST_CASE("a hard drop just after a piece locked by itself does not slam the next one")
{
    Match match = stillMatch({"lockDelayMs=0"});
    tap(match, "down*19");
    REQUIRE(shown(match, "pieces") == 1);
    tap(match, "drop*9");
    CHECK(shown(match, "pieces") == 1);
    tap(match, "drop");
    CHECK(shown(match, "pieces") == 2);
    tap(match, "drop");
    CHECK(shown(match, "pieces") == 3);
}

TEST_CASE("a held turn, drop or hold key acts once")
{
    Match match = stillMatch({"startPieces=TJLS"});
    play(match, 120, "0 1 rotate press");
    CHECK(gameOf(match).piece().turns == 1);
    play(match, 120, "0 1 hold press\n1 1 drop press");
    CHECK(shown(match, "pieces") == 1);
    CHECK(gameOf(match).piece() == gameOf(match).well().entering(Shape::L));
}

} // namespace quarters::tetris
