// Things and sentences in Blockade, among rivals and alone.
#include "gamecore/game/Seats.h"
#include "gamecore/games/blockade/Blockade.h"
#include "tests/gamecore/games/blockade/Lanes.h"

namespace quarters::test::lanes {

TEST_CASE("a win takes the round, a loss puts that seat out, and wins in one tick draw")
{
    CHECK(after(9, level("'...p'", padWins)).status().outcome == Outcome::Won);
    CHECK(after(9, level("'...p','','..p'", padWins)).status().outcome == Outcome::Lost);
    CHECK(after(9, level("'...p','','...p'", padWins)).status().outcome == Outcome::Draw);
    CHECK(after(1, level("", "{'when':{'after':0},'do':[{'end':'lose'}]}")).status().outcome
          == Outcome::Draw);

    const Match party = after(9, level("'...p'", onPad("{'end':'lose'}"), {"players=3"}));
    CHECK(!party.isOver());
    CHECK(shown<Cells>(party, "heads") == Cells{{3, 0}, {9, 2}, {9, 4}});
}

TEST_CASE("walls and things put a snake out, and it is a draw if they do so to both in one tick")
{
    for (const std::string row : {"'...#'", "'...s'", "'...m'", "'..c.#'"}) {
        CAPTURE(row);
        CHECK(after(3, level(row, "")).status().outcome == Outcome::Lost);
        CHECK(after(3, level(row + ",'','...#'", "")).status().outcome == Outcome::Draw);
    }
    CHECK(!after(9, level("'..c'", "")).isOver());
}

TEST_CASE("points count for sentences, while the match's scores stay the rounds won")
{
    const Match match
        = after(9, level("'.gg','','.g'", "{'when':{'counter':'score','atLeast':10},'do':[{'end':'win'}]}"));
    CHECK(shown<Numbers>(match, "points") == Numbers{10, 5});
    CHECK(match.status().scores[0] == 1);
    CHECK(match.status().scores[1] == 0);
}

TEST_CASE("each round starts afresh but for the deaths, and timers skip the count-in")
{
    const Setup setup
        = level("'.g...#'",
                "{'when':{'touched':'gem'},'once':true,'do':[{'add':'gems'}]},"
                "{'when':{'after':0.05},'do':[{'add':'timer'}]},"
                "{'when':{'counter':'moves','atLeast':4},'do':[{'set':'growthPeriod','to':9}]},"
                "{'when':{'after':0},'if':[{'counter':'deaths','atLeast':1}],'do':[{'add':'died'}]}",
                {"roundsToWin=2"});
    constexpr auto timing = blockade::Blockade::timing;
    Match match = after(5 + timing.resultTicks + timing.readyTicks(), setup);
    CHECK(shown(match, "round") == 2);
    CHECK(thingsOf(match, "gem") == 1);
    CHECK(counterOf(match, "gems") == Numbers{0, 0});
    CHECK(counterOf(match, "died") == Numbers{1, 0});
    play(match, 2);
    CHECK(counterOf(match, "gems") == Numbers{1, 0});
    CHECK(counterOf(match, "timer") == Numbers{0, 0});
    play(match, 1);
    CHECK(counterOf(match, "timer") == Numbers{1, 1});
    CHECK(shown<Numbers>(match, "lengths") == Numbers{4, 4});
}

TEST_CASE("speed, growth and gaps are set for one player, and wrap for everyone")
{
    const auto setting = [](const std::string& rule) { return onPad("{'set':" + rule + '}'); };
    CHECK(shown<Cells>(after(21, level("'.p'", setting("'movesPerSecond','to':30,'for':0.2"))), "heads")
          == Cells{{15, 0}, {21, 2}});
    CHECK(shown<Numbers>(after(9, level("'.p'", setting("'growthPeriod','to':99"))), "lengths")
          == Numbers{2, 10});
    CHECK(shown<Numbers>(after(9, level("'.p'", setting("'gapEvery','to':3"))), "lengths") == Numbers{7, 10});
    CHECK(shown<Cells>(after(41, level("'.p'", setting("'wrap','to':true"), {"growthPeriod=9"})), "heads")
          == Cells{{1, 0}, {1, 2}});
}

TEST_CASE("length can be added and taken away, also across gaps")
{
    CHECK(shown<Numbers>(after(9, level("'.p'", onPad("{'add':'length','by':3}"), {"growthPeriod=99"})),
                         "lengths")
          == Numbers{4, 1});
    CHECK(shown<Numbers>(after(9, level("'.........p'", onPad("{'add':'length','by':-99}"), {"gapEvery=3"})),
                         "lengths")
          == Numbers{1, 7});
}

TEST_CASE("a stage clears the trails, and brings back only the snakes that are still in")
{
    Match match = after(5, level("'.....p','','','','..#'", onPad("{'stage':'next'}"), {"players=3"}));
    CHECK(shown<Numbers>(match, "lengths") == Numbers{1, 1, 0});
    CHECK(thingsOf(match, "pad") == 0);
    play(match, ticksPerSecond);
    CHECK(shown<Cells>(match, "crashes") == Cells{{3, 0}});
    CHECK(match.status().scores[1] == 1);
}

TEST_CASE("a guessing copy ends nothing")
{
    for (const char* row : {"'...p'", "'...m'", "'...s'"}) {
        Match guess = Match(level(row, padWins)).forGuessing();
        play(guess, 9);
        CHECK(!guess.isOver());
    }
}

TEST_CASE("one snake races alone for a single round, and only in a level with a goal")
{
    const Setup race = level("'...p'", padWins, {"players=1", "roundsToWin=3"});
    CHECK(race.format().ranking == Ranking::FastestWin);
    CHECK(after(3, race).status().outcome == Outcome::Won);
    CHECK(after(3, race, "0 1 up").status().outcome == Outcome::Lost);
    CHECK(after(3, level("'...p'", padWins + ",{'when':{'after':0.02},'do':[{'end':'lose'}]}", {"players=1"}))
              .status()
              .outcome
          == Outcome::Lost);
    CHECK(mentions(refusalOf([] { after(0, level("", "", {"players=1"})); }), "needs a goal"));
    CHECK(race.game->format(withSeats(*race.game, race.rules, 1)).seats == 2);
}

} // namespace quarters::test::lanes
