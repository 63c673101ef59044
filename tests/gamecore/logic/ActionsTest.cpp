// What sentences do, and the limits that keep a stranger's level harmless.
#include "gamecore/logic/Interpreter.h"
#include "tests/gamecore/logic/Strip.h"

namespace quarters::test {

namespace {

std::string atStart(const std::string& actions)
{
    return "{'when':{'after':0},'do':[" + actions + "]}";
}

} // namespace

TEST_CASE("remove and change take all of a kind, a count of them, or the one of the trigger")
{
    const std::string kinds = pad + ',' + gem;
    CHECK(thingsOf(after(0, strip(kinds, "'','ppppp'", atStart("{'remove':'pad'}"))), "pad") == 0);
    CHECK(thingsOf(after(0, strip(kinds, "'','ppppp'", atStart("{'remove':'pad','count':2}"))), "pad") == 3);
    const Match changed
        = after(3,
                strip(kinds, "'..p..p'",
                      "{'when':{'touched':'pad'},'do':[{'change':'pad','into':'gem','at':'here'}]}"));
    CHECK(thingsOf(changed, "pad") == 1);
    CHECK(thingsOf(changed, "gem") == 1);
    const Match replaced
        = after(3,
                strip(kinds, "'..g..g'",
                      "{'when':{'touched':'gem'},'do':[{'change':'gem','into':'pad','at':'here'}]}"));
    CHECK(thingsOf(replaced, "pad") == 1);
    CHECK(thingsOf(replaced, "gem") == 1);
}

TEST_CASE("things are spawned on a kind, or on free cells away from the player")
{
    const std::string covered = ",{'when':{'covered':'pad','by':'gem'}," + addOne + "}";
    CHECK(countAfter(
              1,
              strip(pad + ',' + gem, "'','p.p.p'", atStart("{'spawn':'gem','at':'pad','count':3}") + covered))
          == 1);
    CHECK(countAfter(
              1,
              strip(pad + ',' + gem, "'','p.p.p'", atStart("{'spawn':'gem','at':'pad','count':2}") + covered))
          == 0);

    // The board has 120 cells, of which 25 lie within two of the head.
    const Setup spread = strip(gem, "", atStart("{'spawn':'gem','at':'random','count':95}"));
    CHECK(after(2, spread).status().scores[0] == 0);
    CHECK(after(3, spread).status().scores[0] == 5);
    CHECK(thingsOf(after(0, strip(gem, "", atStart("{'spawn':'gem','count':500}"))), "gem") == 119);
}

TEST_CASE("a later layer waits to be placed, and a stage clears the board but keeps score and counters")
{
    const std::string layers = quoting(
        "layers", "[{'name':'one','rows':['.g.p','###']},{'name':'two','later':true,'rows':['.....g','g']}]");
    const Setup setup = strip(pad + ',' + gem, "",
                              "{'when':{'touched':'pad'},'do':[{'add':'n'},{'stage':'two'}]},{'when':{'none':"
                              "'wall'},'do':[{'add':'bare'}]}",
                              {layers});
    CHECK(thingsOf(after(0, setup), "gem") == 1);
    const Match match = after(4, setup);
    CHECK(shown<Cell>(match, "head") == Cell{0, 0});
    CHECK(thingsOf(match, "pad") == 0);
    CHECK(thingsOf(match, "gem") == 2);
    CHECK(counterOf(match, "n").front() == 1);
    CHECK(counterOf(match, "bare").front() == 1);
    CHECK(match.status().scores[0] == 5);
}

TEST_CASE("a timed change replaces another, and ends with the last lasting value")
{
    const Setup setup = strip("", "",
                              "{'when':{'after':1},'do':[{'set':'movesPerSecond','to':10,'for':5}]},"
                              "{'when':{'after':2},'do':[{'set':'movesPerSecond','to':20,'for':1},{'set':'"
                              "movesPerSecond','to':30}]}");
    for (const auto& [ticks, speed] :
         {std::pair(59, 60), {60, 10}, {120, 20}, {179, 20}, {180, 30}, {999, 30}})
        CHECK(shown(after(ticks, setup), "movesPerSecond") == speed);
    Frame frame;
    after(150, setup).draw(frame);
    REQUIRE(frame.timedChanges.size() == 1);
    CHECK(frame.timedChanges.front().percentLeft == 50);
}

TEST_CASE("a rule that is about a player changes only for that player")
{
    const Match match = after(
        13,
        strip(pad, "'.p'", "{'when':{'touched':'pad'},'do':[{'set':'movesPerSecond','to':10}]}", twoSnakes));
    CHECK(shown<Cells>(match, "heads") == Cells{{3, 0}, {13, 2}});
}

TEST_CASE("what a level says and counts is shown as it was typed, unless it is hidden")
{
    Frame frame;
    after(1,
          strip("", "", atStart("{'say':'<b>%1\\n&'},{'add':'keys %2','by':3},{'add':'secret'}"),
                {quoting("counters", "[{'name':'secret','hidden':true}]")}))
        .draw(frame);
    CHECK(frame.saying.english() == "<b>%1 &");
    REQUIRE(frame.counters.size() == 1);
    CHECK(frame.counters.front().caption.english() == "keys %2");
    CHECK(frame.counters.front().value.english() == "3");
}

TEST_CASE("counters stop at their limits")
{
    const Match match = after(9,
                              strip("", "",
                                    "{'when':{'every':0.01},'do':[{'add':'n','by':999999999},{'add':'m','by':"
                                    "-999999999},{'add':'score','by':999999999}]}"));
    CHECK(counterOf(match, "n").front() == logic::counterLimit);
    CHECK(counterOf(match, "m").front() == -logic::counterLimit);
    CHECK(match.status().scores[0] == logic::counterLimit);
}

TEST_CASE("a level that feeds on itself is held to the limits of a tick")
{
    const Setup doubling = strip(
        pad, "",
        atStart("{'add':'n'}")
            + ",{'when':{'rises':'n'},'do':[{'add':'n','by':2},{'spawn':'pad','at':'here','count':5000}]}");
    const Match match = after(20, doubling);
    CHECK(thingsOf(match, "pad") == logic::maxThings);
    CHECK(countAfter(21, doubling) - countAfter(20, doubling) == 2 * logic::Interpreter::maxFirings);
}

} // namespace quarters::test
