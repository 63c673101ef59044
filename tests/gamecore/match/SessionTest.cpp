#include "gamecore/match/Session.h"

#include "gamecore/match/Playback.h"
#include "tests/gamecore/match/Clicker.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("a session takes the people's presses, then the computers', and each only once")
{
    Session session({clickerSetup(), {"", "casual", "", "", "casual"}});
    session.step({{2, 15, true}, {2, 15, false}});
    std::vector<int> seats;
    for (const ButtonEvent& event : session.match().lastInput())
        seats.push_back(event.seat);
    CHECK(seats == std::vector{2, 2, 1, 4});
    session.step();
    CHECK(session.match().status().scores[2] == 1);
}

TEST_CASE("a session's replay checks, also when it has been continued")
{
    Session first({clickerSetup(), {"casual"}});
    while (first.match().ticks() < 500)
        first.step({{3, 9, first.match().ticks() % 2 == 0}});
    Playback soFar(first.replay());
    soFar.runToEnd();

    Session second(soFar.replay(), soFar.match());
    while (!second.match().isOver())
        second.step({{4, 9, second.match().ticks() % 2 == 0}});
    Playback whole(second.replay());
    whole.runToEnd();
    CHECK(whole.match().status() == Status{Outcome::Won, {maxButtons, 0, 0, 250, 250}});
}

TEST_CASE("a session without a record plays the same, and has no replay to give")
{
    const MatchPlan plan{clickerSetup(), {"casual", "casual"}};
    Session session(plan, Session::Record::None);
    for (int tick = 0; tick < 10; ++tick)
        session.step();
    CHECK(session.match().hash() == playedBy(plan.setup, plan.lineup, 10).hash());
    CHECK_THROWS_AS(session.replay(), std::logic_error);
}

TEST_CASE("a session refuses a kind of player that the game lacks")
{
    CHECK(mentions(refusalOf([] { const Session session({clickerSetup(), {"", "", "", "wizard"}}); }),
                   "wizard"));
}

} // namespace quarters::test
