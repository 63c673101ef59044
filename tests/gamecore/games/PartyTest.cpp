// What every game does with more than two, and with a seat that leaves.
#include "gamecore/Catalog.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/game/Seats.h"
#include "gamecore/match/Session.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {
namespace {

Setup partyOf(const std::string& game, const std::vector<std::string>& rules)
{
    return setupOf(findGame(catalog(), game), rules);
}

Inspection::Value fieldOf(const Match& match, const std::string& name)
{
    const Inspection fields = match.inspect();
    const auto found = std::ranges::find(fields.shown(), name, [](const auto& field) { return field.first; });
    REQUIRE(found != fields.shown().end());
    return found->second;
}

Inspection::Numbers numbersOf(const Match& match, const std::string& name)
{
    return std::get<Inspection::Numbers>(fieldOf(match, name));
}

void idle(Match& match, Ticks ticks)
{
    for (; ticks > 0; --ticks)
        match.step({});
}

} // namespace

TEST_CASE("Blockade: a crashed snake stays as a wall, and the last one moving wins the round")
{
    // The first meets the edge at once, the second runs into the first, and the third has room.
    Match match(partyOf("blockade",
                        {"players=3", "width=12", "height=12", "movesPerSecond=60", "roundsToWin=1",
                         R"(starts=[[1,1,"left"],[1,5,"up"],[1,9,"right"]])"}));
    idle(match, 2);
    CHECK(!match.isOver());
    idle(match, 2);
    CHECK((std::get<Cells>(fieldOf(match, "crashes")) == Cells{{-1, 1}, {1, 1}}));
    CHECK(match.status().outcome == Outcome::Lost);
    CHECK(ranksOf(match.status(), match.format()) == Ranks{2, 2, 1});
}

TEST_CASE("Blockade: a tail that stops with its snake stops one that was following it")
{
    Match match(partyOf("blockade",
                        {"players=4", "width=12", "height=12", "movesPerSecond=60", "growthPeriod=100",
                         R"(starts=[[1,1,"left"],[2,1,"left"],[1,7,"right"],[1,9,"right"]])"}));
    idle(match, 2);
    CHECK((std::get<Cells>(fieldOf(match, "crashes")) == Cells{{-1, 1}, {0, 1}}));
}

TEST_CASE("Snake: the first at a fruit has it, and the first at the goal wins")
{
    Match match(
        partyOf("snake",
                {"players=2", "width=9", "height=5", "movesPerSecond=60", "startLength=1", "fruitGoal=1",
                 R"(walls=[".........",".....*..."])", R"(starts=[[1,1,"right"],[7,1,"left"]])"}));
    idle(match, 2);
    CHECK(numbersOf(match, "fruitsEach") == Inspection::Numbers{0, 1});
    CHECK((std::get<Cells>(fieldOf(match, "heads")) == Cells{{3, 1}, {5, 1}}));
    CHECK(match.status().outcome == Outcome::Lost);
}

TEST_CASE("Snake: two that meet head on both crash, and come back only in a race that must end")
{
    for (const bool hasLimit : {false, true}) {
        Match match(partyOf("snake",
                            {"players=2", "width=9", "height=5", "movesPerSecond=60", "startLength=1",
                             "comeBackSeconds=1", hasLimit ? "timeLimitSeconds=60" : "wrap=true",
                             R"(starts=[[1,2,"right"],[7,2,"left"]])"}));
        idle(match, 3);
        CHECK(numbersOf(match, "lengths") == Inspection::Numbers{0, 0});
        CHECK(match.status().outcome == (hasLimit ? Outcome::Playing : Outcome::Draw));
        idle(match, ticksPerSecond);
        CHECK(numbersOf(match, "lengths").front() == (hasLimit ? 1 : 0));
    }
}

TEST_CASE("Tetris: no block hides a thing in any well of a party")
{
    Frame frame;
    Match(partyOf("tetris",
                  {"players=3", R"(kinds=[{"name":"gem","symbol":"g"}])",
                   R"(layers=[{"name":"floor","rows":["#g#"]}])"}))
        .draw(frame);
    REQUIRE(frame.things.size() == 3);
    for (const ThingFigure& thing : frame.things)
        CHECK(std::ranges::count(frame.tiles, thing.area, &LooseTile::area) == 0);
}

TEST_CASE("A crew scores each for themselves, loses together, and needs `together` beyond two")
{
    for (const char* game : {"asteroids", "invaders"}) {
        CAPTURE(game);
        Setup setup = partyOf(game, {"players=3", "together=true", "lives=1"});
        Session session({setup, {"", "casual", ""}});
        while (!session.match().isOver())
            session.step();
        const Status& status = session.match().status();
        CHECK(status.outcome == Outcome::Lost);
        CHECK(status.scores[1] > 5 * std::max(status.scores[0], status.scores[2]));
        CHECK(numbersOf(session.match(), "livesEach") == Inspection::Numbers{0, 0, 0});
        CHECK(ranksOf(status, session.match().format()) == Ranks{1, 1, 1});
        setup.rules["together"] = false;
        CHECK(setup.problems().size() == 1);
    }
}

TEST_CASE("One of a crew who is out comes back with the next wave, unless they have left")
{
    for (const char* game : {"asteroids", "invaders"}) {
        CAPTURE(game);
        Session session({partyOf(game, {"players=3", "together=true", "lives=1"}), {"expert"}});
        const Match& match = session.match();
        session.step({{2, leaveButton}});
        while (numbersOf(match, "livesEach")[1] > 0)
            session.step();
        for (const int wave = match.status().level; match.status().level == wave && !match.isOver();)
            session.step();
        session.step();
        session.step();
        CHECK(numbersOf(match, "livesEach")[1] == 1);
        CHECK(numbersOf(match, "livesEach")[2] == 0);
    }
}

TEST_CASE("A seat that leaves presses no more and comes last, and the last rival to stay wins")
{
    for (const char* name : {"blockade", "snake"}) {
        const GameDefinition& game = findGame(catalog(), name);
        Match match(Setup::of(game, withSeats(game, game.rules.defaults(), 3), 1));
        match.step({{0, leaveButton}, {0, 0}});
        CHECK(match.lastInput() == Input{{0, leaveButton}});
        CHECK(!match.isOver());
        match.step({{2, leaveButton}});
        CHECK(match.status().outcome == Outcome::Lost);
        CHECK(ranksOf(match.status(), match.format()) == Ranks{2, 1, 2});
    }
}

TEST_CASE("Rules are fitted to as many seats as they have room for")
{
    const GameDefinition& game = findGame(catalog(), "blockade");
    CHECK(game.format(withSeats(game, game.rules.defaults(), 1)).seats == 2);
    CHECK(game.format(withSeats(game, game.rules.defaults(), 11)).seats == maxSeats);
    const Setup corridor
        = partyOf("blockade",
                  {"width=5", "height=5", R"(walls=["#####",".....","#####","#####","#####"])",
                   "starts=[[0,1],[4,1]]"});
    CHECK(game.format(withSeats(game, corridor.rules, maxSeats)).seats == 5);
}

} // namespace quarters::test
