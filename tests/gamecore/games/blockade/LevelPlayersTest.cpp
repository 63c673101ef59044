// Computer players and outside bots in levels with things, gaps and edges that wrap.
#include "gamecore/game/BotProtocol.h"
#include "tests/gamecore/games/blockade/Lanes.h"

namespace quarters::test::lanes {

TEST_CASE("computer players go round what is solid or deadly, collect a gem and reach a goal in a dead end")
{
    const Setup race
        = level("'...m....g','...s','','......###','......#p#','......#.#'",
                "{'when':{'touched':'pad'},'if':[{'none':'gem'}],'do':[{'end':'win'}]}", {"players=1"});
    for (const char* kind : {"casual", "smart", "expert"}) {
        INFO(kind);
        CHECK(playedBy(race, {kind}, 40).status().outcome == Outcome::Won);
    }
}

TEST_CASE("computer players take the only way out, across an edge that wraps")
{
    const Setup setup
        = level("'.m','m'", "", {"wrap=true", quoting("starts", "[[0,0,'right'],[20,6,'right']]")});
    for (const char* kind : {"cautious", "casual", "smart", "expert"}) {
        INFO(kind);
        CHECK(shown<Cells>(playedBy(setup, {kind}, 1), "heads")[0] == Cell{0, 11});
    }
}

TEST_CASE("the expert beats a cautious player among gaps, new walls, changing edges and different speeds")
{
    Setup setup
        = level("'','','','','','.p..p..p'",
                onPad("{'set':'movesPerSecond','to':45,'for':0.1}")
                    + ",{'when':{'every':0.2},'do':[{'spawn':'wall'},{'set':'wrap','to':true,'for':0.1}]}",
                {"width=12", "gapEvery=4", "movesPerSecond=30", "starts=[[2,2],[9,9]]"});
    int wins = 0;
    for (setup.seed = 1; setup.seed <= 8; ++setup.seed)
        wins += playedBy(setup, {"expert", "cautious"}, ticksPerMinute).status().outcome == Outcome::Won ? 1
                                                                                                         : 0;
    CHECK(wins >= 6);
}

TEST_CASE("an outside bot is refused a level that its protocol cannot describe")
{
    const GameDefinition& game = blockade::definition();
    const auto refusalFor = [&](const Setup& setup) {
        return refusalOf([&] { game.botProtocol->createAdapter(setup.rules, 0); });
    };
    CHECK(mentions(refusalFor(setupOf(game, {"wrap=true"})), "edges that wrap"));
    CHECK(mentions(refusalFor(level("'...p'", padWins)), "things or logic"));
    CHECK(
        refusalFor(setupOf(game, {"gapEvery=3", quoting("layers", "[{'name':'a','rows':['#']}]")})).empty());
}

} // namespace quarters::test::lanes
