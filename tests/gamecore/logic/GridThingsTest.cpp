// How things on a grid meet a snake, and how they move.
#include "tests/gamecore/logic/Strip.h"

namespace quarters::test {

namespace {

std::string thing(const std::string& fields)
{
    return "{'name':'it','symbol':'i'," + fields + "}";
}

/// Where the first thing that players do not pass over is drawn.
Cell cellOfThing(const Match& match)
{
    Frame frame;
    match.draw(frame);
    const auto found = std::ranges::find(frame.things, false, &ThingFigure::liesFlat);
    REQUIRE(found != frame.things.end());
    return {found->area.x / frame.board.cellSize(), found->area.y / frame.board.cellSize()};
}

const std::vector<std::string> slowAndWalled{"wrap=false", "movesPerSecond=1"};

} // namespace

TEST_CASE("solid and deadly things end a snake, and a collected one scores and leaves another")
{
    CHECK(shown<Cell>(after(9, strip(thing("'touch':'solid'"), "'...i'", "")), "head") == Cell{2, 0});
    const Match killed = after(9, strip(thing("'touch':'deadly'"), "'...i'", ""));
    CHECK(killed.status().outcome == Outcome::Lost);
    CHECK(killed.ticks() == 3);
    const Match match
        = after(9, strip(pad + ',' + thing("'touch':'collect','points':7,'leaves':'pad'"), "'...i'", ""));
    CHECK(match.status().scores[0] == 7);
    CHECK(thingsOf(match, "it") == 0);
    CHECK(thingsOf(match, "pad") == 1);
}

TEST_CASE("a pushed thing goes on over what players pass over, and is solid once it is stopped")
{
    const Match match = after(20, strip(pad + ',' + gem + ',' + thing("'touch':'push'"), "'..i.p.g'", ""));
    CHECK(cellOfThing(match) == Cell{5, 0});
    CHECK(match.status().outcome == Outcome::Lost);
}

TEST_CASE("a solid thing or a wall waits until the snake has left its cell")
{
    const auto sentencesFor = [](const std::string& kind) {
        return "{'when':{'touched':'fruit'},'do':[{'spawn':'" + kind
            + "','at':'here'}]},"
              "{'when':{'some':'"
            + kind + "'}," + addOne + "},{'when':{'after':99},'do':[{'end':'win'}]}";
    };
    for (const std::string kind : {"it", "wall"}) {
        const Setup setup = strip(thing("'touch':'solid'"), "'...*'", sentencesFor(kind), {"startLength=3"});
        CHECK(countAfter(5, setup) == 0);
        CHECK(countAfter(6, setup) == 1);
        CHECK(shown<Cell>(after(99, setup), "head") == Cell{2, 0});
    }
}

TEST_CASE("a deadly thing that comes in play is harmless for as long as its warning shows")
{
    const Setup setup
        = strip(thing("'touch':'deadly'"), "", "{'when':{'after':0.05},'do':[{'spawn':'it','at':'here'}]}");
    Frame frame;
    after(10, setup).draw(frame);
    CHECK(frame.things.at(0).state == ThingFigure::State::Warning);
    CHECK(after(999, setup).ticks() == 63);
}

TEST_CASE("a drifting thing wraps with the field, and otherwise disappears at its edge")
{
    const std::string drifter = thing("'touch':'collect','motion':'drift','speed':60,'heading':'left'");
    CHECK(cellOfThing(after(5, strip(drifter, "'','..i'", ""))) == Cell{17, 1});
    CHECK(thingsOf(after(5, strip(drifter, "'','..i'", "", slowAndWalled)), "it") == 0);
}

TEST_CASE("a bouncing thing comes back from a wall, and glances off on a diagonal")
{
    CHECK(cellOfThing(
              after(5, strip(thing("'touch':'deadly','motion':'bounce','speed':60"), "'','.....i..#'", "")))
          == Cell{4, 1});
    CHECK(
        cellOfThing(after(3,
                          strip(thing("'touch':'deadly','motion':'bounce','speed':60,'heading':'downRight'"),
                                "'','','','','..i'", "", slowAndWalled)))
        == Cell{5, 3});
}

TEST_CASE("a thing on a track follows it round corners, and turns back at its end")
{
    const std::string layers = quoting(
        "layers", "[{'name':'track','rows':['','','ppp','..p','..p']},{'name':'guards','rows':['','','i']}]");
    const Setup setup = strip(pad + ',' + thing("'touch':'deadly','motion':'track','along':'pad','speed':60"),
                              "", "", {layers});
    CHECK(cellOfThing(after(4, setup)) == Cell{2, 4});
    CHECK(cellOfThing(after(7, setup)) == Cell{1, 2});
}

TEST_CASE("a chaser comes for the head, and a thing that lasts expires")
{
    const Match caught = after(
        59,
        strip(thing("'touch':'deadly','motion':'chase','speed':30"), "'','','','....i'", "", slowAndWalled));
    CHECK(caught.ticks() == 14);
    const Setup brief = strip(thing("'lastsSeconds':0.5"), "'','i'", "");
    CHECK(thingsOf(after(29, brief), "it") == 1);
    CHECK(thingsOf(after(30, brief), "it") == 0);
}

TEST_CASE("a snake can be made longer and shorter, and survives an edge that turns solid under it")
{
    const Setup setup = strip("", "",
                              "{'when':{'after':0},'do':[{'add':'length','by':7}]},"
                              "{'when':{'counter':'moves','atLeast':22},'do':[{'set':'wrap','to':false}]},"
                              "{'when':{'counter':'moves','atLeast':30},'do':[{'add':'length','by':-99}]}");
    CHECK(shown(after(29, setup), "length") == 8);
    CHECK(shown(after(30, setup), "length") == 1);
    CHECK(after(99, setup).ticks() == 40);
}

TEST_CASE("eating a layer's fruit wins, unless a sentence says what wins")
{
    CHECK(after(9, strip("", "'..*'", "")).status().outcome == Outcome::Won);
    CHECK(!after(9, strip(pad, "'..*'", "{'when':{'touched':'pad'},'do':[{'end':'win'}]}")).isOver());
}

} // namespace quarters::test
