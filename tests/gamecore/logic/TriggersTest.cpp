// When sentences fire, in what order, and for whom.
#include "gamecore/game/Ranks.h"
#include "tests/gamecore/logic/Strip.h"

namespace quarters::test {

TEST_CASE("timers fire on their tick, and 0 is the start")
{
    CHECK(countAfter(0, strip("", "", "{'when':{'after':0}," + addOne + "}")) == 1);
    const Setup later = strip("", "", "{'when':{'after':0.5}," + addOne + "}");
    CHECK(countAfter(29, later) == 0);
    CHECK(countAfter(30, later) == 1);
    CHECK(countAfter(300, later) == 1);
    const Setup often = strip("", "", "{'when':{'every':0.025}," + addOne + "}");
    CHECK(countAfter(0, often) == 0);
    CHECK(countAfter(600, often) == 400);
    CHECK(countAfter(60, strip("", "", "{'when':{'every':0.001}," + addOne + "}")) == 60);
}

TEST_CASE("a step tells which sentences have fired, for whom and where")
{
    Match match(strip(pad, "'.p'",
                      "{'off':true,'when':{'after':0}," + addOne + "},{'when':{'after':0}," + addOne
                          + "},{'when':{'touched':'pad'},'if':[{'none':'pad'}]," + addOne
                          + "},{'when':{'touched':'pad'}," + addOne + "}"));
    match.step({});
    const std::vector<SentenceFired> fired = match.lastEvents().firings;
    REQUIRE(fired.size() == 2);
    CHECK(fired[0].sentence == 1);
    CHECK(fired[0].wasAtStart);
    CHECK(fired[1].sentence == 3);
    CHECK(!fired[1].wasAtStart);
    CHECK(fired[1].seats == SeatSet(1));
    CHECK(fired[1].here == Cell{1, 0});
    match.step({});
    CHECK(match.lastEvents().firings.empty());
}

TEST_CASE("a thing is touched each time that a head comes onto it, and a large one once on the way across")
{
    const std::string sentence = "{'when':{'touched':'pad'}," + addOne + "}";
    CHECK(countAfter(45, strip(pad, "'...pp'", sentence)) == 6);
    CHECK(countAfter(10, strip("{'name':'pad','symbol':'p','size':3}", "'...p'", sentence)) == 1);
}

TEST_CASE("a counter fires for each multiple that it passes, also several in one tick")
{
    const Setup setup = strip(gem, "'.g.g'", "{'when':{'rises':'score','by':2}," + addOne + "}");
    CHECK(countAfter(1, setup) == 2);
    CHECK(countAfter(3, setup) == 5);
}

TEST_CASE("a condition fires each time that it becomes true, and at the start if it is true then")
{
    CHECK(countAfter(30, strip(pad, "'..ppp'", "{'when':{'on':'pad'}," + addOne + "}")) == 2);
    CHECK(countAfter(0, strip(pad, "", "{'when':{'none':'pad'}," + addOne + "}")) == 1);
    CHECK(countAfter(30, strip(pad, "", "{'when':{'none':'pad'}," + addOne + "}")) == 1);
    CHECK(
        countAfter(120, strip("", "", "{'when':{'counter':'seconds','atLeast':1,'below':2}," + addOne + "}"))
        == 1);
}

TEST_CASE("a trigger sees what sentences did a tick later, and a condition sees it at once")
{
    const Setup setup = strip("", "",
                              "{'when':{'after':0},'do':[{'add':'a'}]},"
                              "{'when':{'rises':'a'},'do':[{'add':'late'}]},"
                              "{'when':{'after':0},'if':[{'counter':'a','atLeast':1}],"
                                  + addOne + "}");
    CHECK(countAfter(0, setup) == 1);
    CHECK(counterOf(after(0, setup), "late").front() == 0);
    CHECK(counterOf(after(1, setup), "late").front() == 1);
}

TEST_CASE("once is for each seat, and is spent only when the conditions held")
{
    const std::string sentence
        = "{'when':{'touched':'pad'},'if':[{'counter':'moves','atLeast':4}],'once':true," + addOne + "}";
    const Setup setup = strip(pad, "'..p..p..p','','.......p'", sentence, twoSnakes);
    CHECK(counterOf(after(5, setup), "n") == Inspection::Numbers{1, 0});
    CHECK(counterOf(after(40, setup), "n") == Inspection::Numbers{1, 1});
}

TEST_CASE("a sentence that is off never fires, and may name what is missing")
{
    const Setup setup = strip(
        "", "",
        "{'when':{'touched':'nothing'},'off':true,'do':[{'end':'win'}]},{'when':{'after':9}," + addOne + "}");
    CHECK(!after(10, setup).isOver());
    CHECK(setup.game->rules.goalOf(setup.rules).isEmpty());
}

TEST_CASE("a timer belongs to every seat whose conditions hold, but acts on things once")
{
    const Setup setup = strip(pad + ',' + gem, "'','','.g'",
                              "{'when':{'after':0.1},'if':[{'counter':'score','atLeast':5}]," + addOne
                                  + "},"
                                    "{'when':{'after':0.1},'do':[{'spawn':'pad'},{'add':'all'}]}",
                              twoSnakes);
    const Match match = after(6, setup);
    CHECK(counterOf(match, "n") == Inspection::Numbers{0, 1});
    CHECK(counterOf(match, "all") == Inspection::Numbers{1, 1});
    CHECK(thingsOf(match, "pad") == 1);
}

TEST_CASE("a seat's first end stands, and a win in the last tick beats the time limit")
{
    CHECK(after(9, strip(pad, "'..p'", "{'when':{'touched':'pad'},'do':[{'end':'lose'},{'end':'win'}]}"))
              .status()
              .outcome
          == Outcome::Lost);
    CHECK(after(99, strip("", "", "{'when':{'after':1},'do':[{'end':'win'}]}", {"timeLimitSeconds=1"}))
              .status()
              .outcome
          == Outcome::Won);
    CHECK(after(99, strip("", "", "{'when':{'after':2},'do':[{'end':'win'}]}", {"timeLimitSeconds=1"}))
              .status()
              .outcome
          == Outcome::Lost);
}

TEST_CASE("among rivals a win takes the match, wins in one tick draw, and a loss puts a seat out")
{
    const std::string wins = "{'when':{'touched':'pad'},'do':[{'end':'win'}]}";
    const auto ranksAfter = [](const Setup& setup) {
        const Match match = after(10, setup);
        REQUIRE(match.isOver());
        return ranksOf(match.status(), match.format());
    };
    CHECK(ranksAfter(strip(pad + ',' + gem, "'.g..p','','...p'", wins, twoSnakes)) == Ranks{2, 1});
    CHECK(ranksAfter(strip(pad + ',' + gem, "'.g.p','','...p'", wins, twoSnakes)) == Ranks{1, 1});
    CHECK(ranksAfter(
              strip(pad + ',' + gem, "'.g.p'", "{'when':{'touched':'pad'},'do':[{'end':'lose'}]}", twoSnakes))
          == Ranks{2, 1});
}

TEST_CASE("a guessing copy ends nothing")
{
    Match guess = Match(strip(pad, "'..p'", "{'when':{'touched':'pad'},'do':[{'end':'win'}]}")).forGuessing();
    play(guess, 10);
    CHECK(!guess.isOver());
}

} // namespace quarters::test
