// Names and tallies follow the people in a room.
#include "tests/support/LanGame.h"
#include "tests/support/SimulatedRoom.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("The tally lasts the evening, also for one who goes and comes back")
{
    SimulatedRoom room(briefBlockade());
    SimulatedMember& host = room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {});
    host.isSteered = false;
    for (int match = 0; match < 2; ++match)
        REQUIRE((room.begin() && room.finish()));
    room.cut(guest, party::Departure::Left);
    const party::Roster& roster = room.add("Bob", 1, {}, guest.token).room.roster();
    CHECK((roster.members.at(0).people.at(0).tally == party::Tally{2, 0}));
    CHECK((roster.members.at(1).people.at(0).tally == party::Tally{2, 2}));
}

TEST_CASE("Two guests of one name keep their own names and tallies when one of them comes back")
{
    for (const bool shareAToken : {false, true}) {
        SimulatedRoom room(briefBlockade());
        room.add("Ann", 0, {});
        SimulatedMember& winner = room.add("Bob", 1, {}, 7);
        SimulatedMember& loser = room.add("Bob", 1, {}, shareAToken ? 7 : 8);
        loser.isSteered = false;
        REQUIRE((room.begin() && room.finish()));
        room.cut(winner, party::Departure::Lost);
        loser.room.renewSignup();
        room.run(5);
        const party::Roster& roster = room.add("Bob", 1, {}, 7).room.roster();
        CHECK((roster.members.at(1).people.at(0)
               == party::Roster::Person{"Bob 2", 0, {1, 0}, 2, Color::Orange}));
        CHECK((roster.members.at(2).people.at(0) == party::Roster::Person{"Bob", 1, {1, 1}, 1, Color::Cyan}));
    }
}

TEST_CASE("A tally goes with a change of name, and neither a newcomer nor the next person at a computer "
          "inherits it")
{
    SimulatedRoom room(briefBlockade());
    room.add("Ann", 1, {});
    const SimulatedMember& guest = room.add("Bob", 1, {});
    REQUIRE((room.begin() && room.finish()));
    room.room().receive(party::hostId, peopleCalled("Anna")(lanGame()));
    party::Signup another = peopleCalled("Cy")(lanGame());
    another.key = another.people.front().key = 5;
    room.room().receive(guest.id.value(), another);
    const party::Roster& roster = room.add("Ann", 1, {}).room.roster();
    CHECK(roster.members.at(0).name == "Anna");
    CHECK(roster.members.at(0).people.at(0).tally.matches == 1);
    CHECK(roster.members.at(1).people.at(0).tally.matches == 0);
    CHECK(roster.members.at(2).name == "Ann");
    CHECK(roster.members.at(2).people.at(0).tally.matches == 0);
}

} // namespace quarters::test
