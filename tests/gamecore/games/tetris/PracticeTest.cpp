#include "gamecore/games/tetris/Practice.h"
#include "gamecore/games/tetris/Modes.h"
#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

const Practice& practiceOf(const Match& match)
{
    return GameWrapper<Practice>::unwrap(match.game());
}

/// For each place from the left, the fewest presses.
std::string minimaOf(Shape shape, int turns, bool withHalfTurns = false)
{
    const Well well(10, 20);
    std::string counts;
    Piece piece{shape, turns};
    for (piece.box.x = -piece.left(); well.fits(piece); ++piece.box.x)
        counts += std::to_string(leanestStrokes(well, well.landed(piece), true, withHalfTurns)
                                     .value_or(std::vector<Stroke>(9))
                                     .size());
    return counts;
}

} // namespace

TEST_CASE("the fewest presses are those that players learn")
{
    CHECK(minimaOf(Shape::O, 0) == "122101221");
    CHECK(minimaOf(Shape::I, 0) == "1210121");
    CHECK(minimaOf(Shape::I, 3) == "2222112222");
    CHECK(minimaOf(Shape::S, 2) == "12101221");
    CHECK(minimaOf(Shape::Z, 1) == "222112322");
    CHECK(minimaOf(Shape::T, 1) == "223212332");
    CHECK(minimaOf(Shape::J, 2) == "34323443");
    CHECK(minimaOf(Shape::L, 3) == "232123322");
    CHECK(minimaOf(Shape::J, 2, true) == "23212332");
}

TEST_CASE("each press too many is a fault, but a held key is one press, a hold starts afresh and a tuck is "
          "not judged")
{
    Match match = stillMatch({"startPieces=OOTO", "faultLimit=5"});
    tap(match, "left*4 drop");
    CHECK(shown(match, "faults") == 3);
    play(match, 41, "0 1 right press\n39 1 right release\n40 1 drop");
    tap(match, "left right hold drop");
    CHECK(shown(match, "faults") == 3);
    tap(match, "left right drop");
    CHECK(match.status().outcome == Outcome::Lost);

    Match tuck = stillMatch({"startPieces=O", startBoard({"####......", "..........", ".........."})});
    tap(tuck, "down*19 left*4 drop");
    CHECK(stackOf(tuck).back() == "OO........");
    CHECK(shown(tuck, "faults") == 0);
}

TEST_CASE("a half turn kicks by its own table, and can be switched off")
{
    const Well well(10, 20);
    const Piece onTheFloor = well.landed(well.entering(Shape::T));
    CHECK(turned(well, onTheFloor, Turn::Half, true).value_or(Turned()).piece
          == Piece{Shape::T, 2, onTheFloor.box + Cell{0, -1}});
    CHECK(!turned(well, onTheFloor, Turn::Half, false));
    CHECK(turned(well, {Shape::J, 1, {-1, 5}}, Turn::Half, true).value_or(Turned()).piece
          == Piece{Shape::J, 3, {0, 5}});

    for (const bool isOn : {true, false}) {
        Match match = stillMatch({"startPieces=T", isOn ? "halfTurns=true" : "halfTurns=false"});
        tap(match, "rotate180");
        CHECK(gameOf(match).piece().turns == (isOn ? 2 : 0));
    }
}

TEST_CASE("keys that are down as a piece enters hold it and turn the next, only for a player who chose so")
{
    const auto pieceAfter = [](const Words& handling) {
        Match match = stillMatch({"startPieces=OOJLT"}, handling);
        play(match, 3, "0 1 hold press\n1 1 rotate press\n1 1 rotate180 press\n2 1 drop");
        return std::pair(gameOf(match).piece().shape, gameOf(match).piece().turns);
    };
    CHECK(pieceAfter({}) == std::pair(Shape::J, 0));
    CHECK(pieceAfter({"initialTurn=true"}) == std::pair(Shape::J, 3));
    CHECK(pieceAfter({"initialTurn=true", "initialHold=true"}) == std::pair(Shape::O, 3));
}

TEST_CASE("the NES repeats a shape one time in 25, and scores a clear at the level that it reaches")
{
    Dealer dealer({.dealing = Dealing::Nes}, 1);
    int repeats = 0;
    Shape last = dealer.deal();
    for (int piece = 0; piece < 28'000; ++piece) {
        const Shape next = dealer.deal();
        repeats += next == std::exchange(last, next) ? 1 : 0;
    }
    CHECK(std::abs(repeats - 1125) < 100);

    for (const auto& [preset, tenth] : {std::pair("NES", 80), {"Retro", 40}}) {
        Match match(presetSetup(preset, {"width=4", "startPieces=IIIIIIIIII"}));
        tap(match, "drop*10");
        CHECK(match.status().scores[0] == 9 * 40 + tenth);
    }
}

TEST_CASE("in a cheese race further rows rise until all are dug")
{
    Match match(presetSetup("Cheese race"));
    Bots expert(match, {"expert"});
    for (Input input; !match.isOver(); input.clear()) {
        expert.act(match, input);
        match.step(input);
        REQUIRE(gameOf(match).well().garbageRows() <= 9);
    }
    CHECK(match.status().outcome == Outcome::Won);
    CHECK(shown(match, "lines") >= 40);
}

TEST_CASE("practice takes pieces back and plays them again, until another is played in their place")
{
    Match match(presetSetup("Practice"));
    CHECK(match.format().isPractice);
    std::vector<Words> boards;
    for (const char* taps : {"", "left*3 drop", "hold right*3 drop"}) {
        tap(match, taps);
        boards.push_back(shown<Words>(match, "board"));
    }
    tap(match, "undo");
    CHECK(shown<Words>(match, "board") == boards[1]);
    CHECK(shown<std::string>(match, "held").empty());
    tap(match, "undo*3");
    CHECK(shown<Words>(match, "board") == boards[0]);
    tap(match, "redo*3");
    CHECK(shown<Words>(match, "board") == boards[2]);
    tap(match, "undo*2 drop redo");
    CHECK(shown(match, "pieces") == 1);

    Match ranked = stillMatch();
    tap(ranked, "drop undo");
    CHECK(shown(ranked, "pieces") == 1);
}

TEST_CASE("in practice a top-out can be taken back for three seconds")
{
    Match match(presetSetup("Practice"));
    while (wellInPlay(match.game(), 0) != nullptr)
        tap(match, "drop");
    Match waited = match;
    play(waited, Practice::graceTicks);
    CHECK(waited.status().outcome == Outcome::Lost);
    tap(match, "undo");
    play(match, Practice::graceTicks);
    CHECK(!match.isOver());
}

TEST_CASE("the hint finds a T-spin, and changes nothing in the game")
{
    Match match(presetSetup(
        "Practice",
        {"startPieces=TOOOOO", "hold=false", startBoard({"####......", "###...####", "####.#####"})}));
    Match unhelped = match;
    tap(match, "hint");
    play(unhelped, 1);
    CHECK(practiceOf(match).hint().value_or(Target()).spin == Spin::Full);
    CHECK(match.hash() == unhelped.hash());
    tap(match, "hint");
    CHECK(!practiceOf(match).hint());
}

} // namespace quarters::tetris
