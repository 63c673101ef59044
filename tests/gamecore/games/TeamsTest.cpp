// What the games do in teams.
#include "app/formats/ResultLine.h"
#include "gamecore/Catalog.h"
#include "gamecore/game/GameWrapper.h"
#include "gamecore/game/Ranks.h"
#include "gamecore/game/Seats.h"
#include "gamecore/games/blockade/Blockade.h"
#include "gamecore/games/tetris/Versus.h"
#include "gamecore/match/Medals.h"
#include "gamecore/match/Session.h"
#include "gamecore/rules/Fingerprint.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {
namespace {

constexpr std::array gamesWithTeams{"snake", "blockade", "tetris"};

Setup twoAgainstTwo(const std::string& game, std::vector<std::string> rules = {})
{
    rules.insert(rules.begin(), {"players=4", "teams=[1,1,2,2]"});
    return setupOf(findGame(catalog(), game), rules);
}

/// Four snakes that each head right along a row of their own, a cell a tick.
Setup inLanes(const std::string& game, std::vector<std::string> rules)
{
    rules.insert(rules.begin(),
                 {"width=12", "height=8", "wrap=false", "movesPerSecond=60",
                  R"(starts=[[0,0,"right"],[0,2,"right"],[0,4,"right"],[0,6,"right"]])"});
    return twoAgainstTwo(game, rules);
}

Ranks ranksIn(const Match& match)
{
    return ranksOf(match.status(), match.format());
}

Inspection::Numbers counterOf(const Match& match, const std::string& name)
{
    return shown<Inspection::NumbersByName>(match, "counters").at(name);
}

} // namespace

TEST_CASE("Teams: a team takes one place, that of its best member")
{
    const MatchFormat format{.seats = 5, .teams = Teams({3, 1, 3, 2, 1})};
    const Status status{Outcome::Won, {1, 7, 9, 2, 0}};
    CHECK(ranksOf(status, format) == Ranks{1, 2, 1, 3, 2});
    CHECK(winnersOf(status, format) == SeatSet(0b00101));
    CHECK(closestRival(0, status, format) == 1);
    CHECK(format.sides() == 3);
    CHECK(format.sideOf(2) == 2);
    CHECK(outcomeFor(0, {Outcome::Draw, {1, 9, 9}}, format) == Outcome::Draw);
}

TEST_CASE("Teams: a list that does not fit is refused")
{
    for (const char* game : gamesWithTeams) {
        CAPTURE(game);
        const auto refusal
            = [&](const char* rule) { return refusalOf([&] { twoAgainstTwo(game, {rule}); }); };
        CHECK(mentions(refusal("teams=[1,2]"), "Each of the 4 players needs one number, but the list has 2"));
        CHECK(mentions(refusal("teams=[2,2,2,2]"), "Everyone is on one team"));
        CHECK(mentions(refusal("teams=[1,1,2,9]"), "9 is out of range"));
        CHECK(mentions(refusal("teams=2"), "a list of numbers"));
        CHECK(mentions(refusal("players=1"), "alone"));
    }
}

TEST_CASE("Teams: a party's rules stay valid, and its teams have a table of their own")
{
    for (const char* name : gamesWithTeams) {
        CAPTURE(name);
        const GameDefinition& game = findGame(catalog(), name);
        const RuleValues rules = twoAgainstTwo(name).rules;
        CHECK(hasTeams(game));
        CHECK(withSeats(game, rules, 4) == rules);
        const RuleValues three = withSeats(game, rules, 3);
        CHECK(game.format(three).seats == 3);
        CHECK(teamsIn(three).empty());
        CHECK(withTeams(game, three, {1, 1, 1}) == three);
        const RuleValues teamed = withTeams(game, three, {2, 1, 2});
        CHECK(game.format(teamed).teams.areTogether(0, 2));
        CHECK(isSameLevel(game, rules, teamed));
        CHECK(fingerprint(game.rules, teamed) != fingerprint(game.rules, three));
    }
    const GameDefinition& shooter = findGame(catalog(), "asteroids");
    const RuleValues crew = withSeats(shooter, shooter.rules.defaults(), 2);
    CHECK(!hasTeams(shooter));
    CHECK(withTeams(shooter, crew, {1, 2}) == crew);
    CHECK(shooter.format(crew).sideOf(1) == 0);
}

TEST_CASE("Teams: a team has one colour, and each snake its own pattern")
{
    for (const char* game : gamesWithTeams) {
        Frame frame;
        Match(twoAgainstTwo(game)).draw(frame);
        CHECK(frame.seats[0].color == frame.seats[1].color);
        CHECK(frame.seats[1].color != frame.seats[2].color);
    }
    const Match match(twoAgainstTwo("blockade"));
    const auto& snakes = GameWrapper<blockade::Blockade>::unwrap(match.game()).round().snakes();
    CHECK(snakes[2].look.color == snakes[3].look.color);
    CHECK(snakes[2].look.motif != snakes[3].look.motif);
}

TEST_CASE("Teams: a team plays on without one who leaves, and loses with one who resigns")
{
    for (const char* game : gamesWithTeams) {
        CAPTURE(game);
        Match match(twoAgainstTwo(game));
        match.step({{0, leaveButton}, {2, leaveButton}});
        CHECK(!match.isOver());
        Replay givenUp;
        givenUp.resigned[1] = true;
        CHECK(ranksOf(givenUp.resultOf(match), match.format()) == Ranks{2, 2, 1, 1});
        match.step({{3, leaveButton}});
        CHECK(match.status().outcome == Outcome::Won);
        CHECK(ranksIn(match) == Ranks{1, 1, 2, 2});
    }
}

TEST_CASE("Teams: a round of Blockade ends with one team left, and counts for its member that is out")
{
    Match match(
        inLanes("blockade", {"roundsToWin=1", R"(walls=["..#", "", "", "", "....#", "", "......#"])"}));
    play(match, 5);
    CHECK(!match.isOver());
    play(match, 1);
    CHECK(match.status().scores == std::array<std::int64_t, maxSeats>{1, 1});
    CHECK(Win::of(match).value().roundsLost == 0);
    CHECK(mentions(resultLine(match), R"("ranks":[1,1,2,2],"teams":[1,1,2,2],"winners":[1,2])"));
    CHECK(roundsLostIn({Outcome::Won, {3, 3, 2, 2}}, match.format()) == 2);
}

TEST_CASE("Teams: Blockade's players take the nearest snake of another team for their rival")
{
    const Match match(inLanes("blockade", {}));
    CHECK(GameWrapper<blockade::Blockade>::unwrap(match.game()).round().nearestRival(0) == 2);
}

TEST_CASE("Teams: in Snake, fruit and points add up")
{
    Match match(inLanes("snake", {"fruitGoal=3", R"(walls=[".*.*", "", ".....*", "", ".**"])"}));
    play(match, 60);
    CHECK(match.ticks() == 5);
    CHECK(shown<Inspection::Numbers>(match, "points") == Inspection::Numbers{120, 60, 120, 0});
    CHECK(match.status().scores == std::array<std::int64_t, maxSeats>{180, 180, 120, 120});
    CHECK(match.status().outcome == Outcome::Won);
}

TEST_CASE("Teams: a shared counter is the team's, and so is a sentence's win but not its loss")
{
    for (const char* game : {"snake", "blockade"}) {
        CAPTURE(game);
        Match match(
            inLanes(game,
                    {game == std::string("snake") ? "fruitCount=0" : "roundsToWin=1",
                     R"(kinds=[{"name":"gem","symbol":"g","touch":"collect"},{"name":"pit","symbol":"p"}])",
                     R"(layers=[{"name":"all","rows":[".g","","","","..gp","",".....g"]}])",
                     R"(counters=[{"name":"gems","shared":true},{"name":"rises","shared":true}])",
                     R"(logic=[{"when":{"touched":"gem"},"do":[{"add":"gems"}]},
                                       {"when":{"touched":"pit"},"do":[{"end":"lose"}]},
                                       {"when":{"rises":"gems"},"do":[{"add":"rises"}]},
                                       {"when":{"counter":"gems","atLeast":2},"do":[{"end":"win"}]}])"}));
        play(match, 60);
        CHECK(match.ticks() == 6);
        CHECK(counterOf(match, "gems") == Inspection::Numbers{1, 1, 2, 2});
        CHECK(counterOf(match, "rises") == Inspection::Numbers{1, 1, 2, 2});
        CHECK(ranksIn(match) == Ranks{2, 2, 1, 1});
    }
}

TEST_CASE("Teams: Tetris's wells pool what their players add, and count a timer once")
{
    const Setup setup
        = twoAgainstTwo("tetris",
                        {R"(counters=[{"name":"laid","shared":true},{"name":"beats","shared":true}])",
                         R"(logic=[{"when":{"rises":"pieces"},"do":[{"add":"laid"}]},
                                                 {"when":{"every":1},"do":[{"add":"beats"}]},
                                                 {"when":{"counter":"laid","atLeast":3},"do":[{"end":"win"}]}])"});
    const std::vector<std::string> keys = setup.game->buttonKeys();
    const auto drop = static_cast<int>(std::ranges::find(keys, "drop") - keys.begin());
    Match match(setup);
    match.step({{0, drop}, {2, drop}, {3, drop}, {3, drop, false}});
    play(match, 2 * ticksPerSecond);
    CHECK(counterOf(match, "laid") == Inspection::Numbers{1, 1, 2, 2});
    CHECK(counterOf(match, "beats") == Inspection::Numbers{2, 2, 2, 2});
    match.step({{3, drop}});
    play(match, 5);
    CHECK(ranksIn(match) == Ranks{2, 2, 1, 1});
    CHECK(match.status().outcome == Outcome::Lost);
}

TEST_CASE("Teams: Tetris sends no garbage to a team-mate")
{
    Session session({twoAgainstTwo("tetris"), {"expert"}});
    SeatSet threatened;
    while (!session.match().isOver()) {
        session.step();
        const auto& game = GameWrapper<tetris::Versus>::unwrap(session.match().game());
        threatened |= seatsWhere(4, [&](int seat) { return game.well(seat).garbage().lines() > 0; });
    }
    CHECK(threatened == SeatSet(0b1100));
    CHECK(ranksIn(session.match()) == Ranks{1, 1, 2, 2});
}

TEST_CASE("A frame that has shown the same start without teams shows it in the teams' colours")
{
    for (const char* id : {"snake", "blockade"}) {
        const GameDefinition& game = findGame(catalog(), id);
        const Match inTeams(setupOf(game, {"players=4", "teams=[2,1,1,2]"}));
        Frame used;
        Match(setupOf(game, {"players=4"})).draw(used);
        inTeams.draw(used);
        Frame fresh;
        inTeams.draw(fresh);
        for (int cell = 0; cell < fresh.board.rows() * fresh.board.columns(); ++cell) {
            const Cell place{cell % fresh.board.columns(), cell / fresh.board.columns()};
            REQUIRE(used.board.at(place) == fresh.board.at(place));
        }
    }
}

} // namespace quarters::test
