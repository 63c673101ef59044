// What the host decides about who plays: the bench, who meets whom, and the teams. And each person's colour.
#include "gamecore/game/Seats.h"
#include "tests/support/LanGame.h"
#include "tests/support/SimulatedRoom.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::test {

namespace {

using Names = std::vector<std::string>;

struct Gathering {
    SimulatedRoom room{roomyBlockade()};
    party::Programme& programme = room.room().programme();

    explicit Gathering(const Names& names)
    {
        for (const std::string& name : names)
            room.add(name, 1, {});
    }

    party::Begin playOne()
    {
        REQUIRE(room.begin());
        room.room().breakOff();
        REQUIRE(room.finish());
        return room.members().front().match().begin();
    }

    Names namesInNext()
    {
        Names names;
        for (const party::Begin::Seat& seat : playOne().seats)
            names.push_back(seat.name);
        return names;
    }
};

} // namespace

TEST_CASE("Somebody on the bench gets no seat until they are brought back")
{
    Gathering evening({"Ann", "Bob", "Cy"});
    evening.programme.people().setBenched(2, true);
    CHECK((evening.namesInNext() == Names{"Ann", "Cy"}));
    CHECK((evening.namesInNext() == Names{"Ann", "Cy"}));
    evening.programme.people().setBenched(2, false);
    CHECK((evening.namesInNext() == Names{"Ann", "Bob", "Cy"}));
}

TEST_CASE("The second person at a computer can play while the first is on the bench")
{
    Gathering evening({"Ann"});
    evening.room.add("Bob", 2, {});
    evening.programme.people().setBenched(2, true);
    CHECK(evening.playOne().seats.at(1).place == 1);
}

TEST_CASE("Those whom the host lets meet play one match, and keep their colours in other seats")
{
    Gathering evening({"Ann", "Bob", "Cy", "Di"});
    const party::Begin all = evening.playOne();
    evening.programme.letMeet({2, 4});
    const party::Begin duel = evening.playOne();
    REQUIRE(duel.seats.size() == 2);
    CHECK(duel.seats[0] == all.seats[1]);
    CHECK(duel.seats[1] == all.seats[3]);
    CHECK(evening.playOne().seats == all.seats);
}

TEST_CASE("Where only programs have seats, the match runs no faster than the clock")
{
    party::HostRoom room(roomyBlockade(), party::HostRoom::Seats::Fitted);
    party::Signup programs = readySignup("Bot");
    programs.people.assign(2, {&lanGame(), "Bot", "random", lanGame().options.defaults()});
    programs.people.back().key = 1;
    room.admit(0, programs);
    room.receive(party::hostId, party::Presses{1, party::Presses::mostAhead});
    room.passTime(100);
    Ticks played = 0;
    for (const party::Message& message : room.takeOutgoing(party::hostId))
        played += std::holds_alternative<party::Played>(message) ? std::get<party::Played>(message).count : 0;
    CHECK(played == 6);
}

TEST_CASE("Rivals never share a colour, even among more people than there are colours")
{
    Gathering evening({"A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K"});
    for (int match = 0; match < 3; ++match) {
        std::set<Color> colors;
        for (const party::Begin::Seat& seat : evening.playOne().seats)
            colors.insert(seat.color);
        CHECK(colors.size() == maxSeats);
    }
}

TEST_CASE("Teams are even, take in newcomers and computer players, and can be changed")
{
    Gathering evening({"Ann", "Bob", "Cy"});
    evening.programme.people().formTeams(2);
    evening.room.add("Di", 1, {});
    evening.programme.addComputer("casual");
    const party::Begin first = evening.playOne();
    CHECK((teamsIn(first.plan.setup.rules) == NumberList{1, 2, 1, 2, 1}));
    CHECK(first.seats[0].color == first.seats[2].color);
    CHECK(first.seats[0].color != first.seats[1].color);
    evening.programme.people().setTeam(3, 2);
    CHECK((teamsIn(evening.playOne().plan.setup.rules) == NumberList{1, 2, 2, 2, 1}));
    evening.programme.letMeet({2, 3});
    CHECK(teamsIn(evening.playOne().plan.setup.rules).empty());
}

} // namespace quarters::test
