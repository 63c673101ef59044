#include "gamecore/base/Words.h"
#include "gamecore/games/tetris/Modes.h"
#include "tests/gamecore/games/tetris/Boards.h"
#include "tests/support/LogicLevels.h"

namespace quarters::tetris {

namespace {

using test::counterOf;
using test::quoting;
using test::thingsOf;

/// A well five wide, in which a flat I leaves the last column free.
Match wellWith(const std::string& kinds, const std::string& layers, const std::string& logic, Words more = {})
{
    more.insert(more.begin(),
                {"width=5", "goalLines=0", "startPieces=IIIIII", quoting("kinds", '[' + kinds + ']'),
                 quoting("layers", '[' + layers + ']'), quoting("logic", '[' + logic + ']')});
    return stillMatch(more);
}

constexpr const char* gemOnTheRight = "{'name':'mine','rows':['....g']}";

} // namespace

TEST_CASE("a thing stays while it has hits left, and the rest of its row empties")
{
    Match match = wellWith("{'name':'gem','symbol':'g','hits':2,'points':1000}", gemOnTheRight,
                           "{'when':{'destroyed':'gem'},'do':[{'add':'found'}]}", {"scoring=flat"});
    tap(match, "drop");
    CHECK(stackOf(match) == Words{"....@"});
    CHECK(shown(match, "lines") == 1);
    tap(match, "drop");
    CHECK(stackOf(match).empty());
    CHECK(counterOf(match, "found") == Inspection::Numbers{1});
    CHECK(match.status().scores[0] == 1200);
}

TEST_CASE("a stage that comes as the last piece tops out does not lift the limit of pieces")
{
    Match match = wellWith("", "{'name':'empty','later':true}",
                           "{'when':{'counter':'deaths','atLeast':1},'do':[{'stage':'empty'}]}",
                           {"height=4", "goalLines=9", "pieceLimit=5"});
    tap(match, "drop*5");
    CHECK(stackOf(match).empty());
    CHECK(match.status().outcome == Outcome::Lost);
}

TEST_CASE("a thing leaves another, expires, or with no hits stays for ever")
{
    Match match
        = wellWith("{'name':'egg','symbol':'g','hits':1,'leaves':'chick'},{'name':'chick','lastsSeconds':1}",
                   gemOnTheRight, "");
    tap(match, "drop drop drop");
    CHECK(shown<Inspection::Counts>(match, "things") == Inspection::Counts{{"chick", 1}, {"egg", 0}});
    play(match, ticksPerSecond);
    CHECK(stackOf(match).empty());
}

TEST_CASE("things move with their rows, and a piece touches what it lands on")
{
    Match match = wellWith("{'name':'pad','symbol':'p'}", "{'name':'floor','rows':['p']}",
                           "{'when':{'touched':'pad'},'do':[{'add':'garbage','by':2},{'change':'pad','into':'"
                           "block','at':'here'}]}");
    tap(match, "drop");
    REQUIRE(stackOf(match).size() == 4);
    CHECK(stackOf(match)[1] == "#....");
    CHECK(thingsOf(match, "pad") == 0);
}

TEST_CASE("garbage lifts the piece, and any amount only loses")
{
    Match match = wellWith("", "",
                           "{'when':{'after':1},'do':[{'add':'garbage','by':3}]},{'when':{'after':2},'do':[{'"
                           "add':'garbage','by':999999999}]}",
                           {"lockDelayMs=10000"});
    tap(match, "down*19");
    play(match, ticksPerSecond);
    CHECK(gameOf(match).well().fits(gameOf(match).piece()));
    CHECK(gameOf(match).piece().bottom() == 16);
    play(match, ticksPerSecond);
    CHECK(match.status().outcome == Outcome::Lost);
}

TEST_CASE("a thing waits for the piece to leave its cell, and a row that sentences fill clears")
{
    Match match = wellWith(
        "{'name':'gem','symbol':'g'}",
        "{'name':'top','later':true,'rows':['g','','','']},{'name':'full','later':true,'rows':['#####']}",
        "{'when':{'after':0.1},'do':[{'place':'top'},{'place':'full'}]}", {"height=4"});
    play(match, 10);
    CHECK(stackOf(match).empty());
    tap(match, "right");
    CHECK(thingsOf(match, "gem") == 1);
    CHECK(shown(match, "lines") == 0);
}

TEST_CASE("a stage empties the well, and new start pieces replace the queue, the piece and the hold")
{
    Match match = wellWith("", "{'name':'next','later':true,'rows':['TT']}",
                           "{'when':{'rises':'pieces'},'do':[{'stage':'next'},{'set':'startPieces','to':'OSZ'"
                           "},{'set':'previews','to':2}]}");
    tap(match, "hold drop");
    CHECK(stackOf(match) == Words{"TT..."});
    CHECK(gameOf(match).piece().shape == Shape::O);
    CHECK(shown<std::string>(match, "next") == "SZ");
    CHECK(!gameOf(match).held());
}

TEST_CASE("a shorter table of speeds lowers the level")
{
    Match match(test::setupOf(
        definition(),
        {"startLevel=15",
         quoting("logic",
                 "[{'when':{'after':0},'do':[{'set':'speedLevels','to':[{'from':0,'msPerRow':0}]}]}]")}));
    play(match, ticksPerSecond);
    CHECK(match.status().level == 1);
    CHECK(gameOf(match).piece().bottom() == 0);
}

TEST_CASE("the last piece can win, and otherwise the limit loses")
{
    const std::string perfect = "{'when':{'counter':'perfectClears','atLeast':1},'do':[{'end':'win'}]}";
    for (const auto& [rows, outcome] : {std::pair("'....#'", Outcome::Won), {"", Outcome::Lost}}) {
        Match match
            = wellWith("", std::string("{'name':'a','rows':[") + rows + "]}", perfect, {"pieceLimit=1"});
        tap(match, "drop");
        CHECK(match.status().outcome == outcome);
    }
}

TEST_CASE("a puzzle counts pieces, not time, stays ranked, and undoes its logic")
{
    Match match = wellWith(
        "", "", "{'when':{'every':2},'do':[{'add':'beats'}]},{'when':{'after':9},'do':[{'end':'win'}]}",
        {"puzzle=true", "rankBy=moves", gravity("10")});
    play(match, 10 * ticksPerSecond);
    CHECK(shown(match, "pieces") == 0);
    tap(match, "drop drop");
    CHECK(counterOf(match, "beats") == Inspection::Numbers{1});
    tap(match, "undo");
    CHECK(counterOf(match, "beats") == Inspection::Numbers{0});
    CHECK(match.status().moves == 1);
    CHECK(match.format().ranking == Ranking::FewestMoves);
    CHECK(!match.format().isPractice);
}

TEST_CASE("a puzzle deals only its own pieces, however they are held")
{
    const Words puzzle{"puzzle=true", "startPieces=IOT", "pieceLimit=3"};
    Match early = stillMatch(puzzle);
    CHECK(shown<std::string>(early, "next") == "OT");
    tap(early, "hold drop");
    CHECK(shown<std::string>(early, "next").empty());
    tap(early, "drop hold");
    CHECK(shown<std::string>(early, "held").empty());
    tap(early, "drop");
    CHECK(test::mentions(joined(shown<Words>(early, "board"), " "), "IIII"));

    Match late = stillMatch(puzzle);
    tap(late, "drop drop hold");
    CHECK(shown<std::string>(late, "held").empty());
}

TEST_CASE("a stack fades from the picture, and not from the game")
{
    Match match = stillMatch({"stackFadesMs=1000", "startPieces=O", "ghost=false"});
    tap(match, "drop");
    Frame frame;
    match.draw(frame);
    CHECK(frame.board.at({4, 19}).shape == TileShape::Block);
    play(match, ticksPerSecond);
    match.draw(frame);
    CHECK(frame.board.at({4, 19}).shape == TileShape::Empty);
    CHECK(stackOf(match).size() == 2);
}

TEST_CASE("in versus each well has its own logic, rounds start afresh, and wins in one tick draw")
{
    Match match
        = wellWith("{'name':'gem','symbol':'g','hits':1}", gemOnTheRight,
                   "{'when':{'none':'gem'},'do':[{'add':'found'},{'set':'hold','to':false},{'end':'win'}]}",
                   {"players=2", "roundsToWin=2"});
    play(match, 2, "0 1 drop");
    CHECK(counterOf(match, "found") == Inspection::Numbers{1, 0});
    play(match, 6 * ticksPerSecond);
    CHECK(thingsOf(match, "gem") == 2);
    CHECK(wellInPlay(match.game(), 0)->canHold());

    const int drop = static_cast<int>(Key::Drop);
    match.step({{0, drop, true}, {1, static_cast<int>(Key::Down), true}, {1, drop, true}});
    CHECK(thingsOf(match, "gem") == 0);
    CHECK(match.status().scores[0] == 1);
    CHECK(match.status().scores[1] == 0);
}

} // namespace quarters::tetris
