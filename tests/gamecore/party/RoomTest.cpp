#include "gamecore/game/Ranks.h"
#include "tests/support/LanGame.h"
#include "tests/support/SimulatedParty.h"
#include "tests/support/SimulatedRoom.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("Parties stay in step through delay, jitter, split messages and leavers")
{
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        CHECK(simulateParty(seed).fault == "");
    }
}

TEST_CASE("A room fits the seats to who is there, and starts only when all of them are ready")
{
    SimulatedRoom room(roomyBlockade());
    SimulatedMember& host = room.add("Ann", 1, {});
    host.room.setReady(true);
    SimulatedMember& pair = room.add("Ann", 2, {});
    SimulatedMember& spectator = room.add("Sue", 0, {});
    room.room().programme().addComputer("casual");
    room.run(10);
    CHECK(!room.room().isPlaying());

    pair.room.setReady(true);
    room.run(10);
    REQUIRE(spectator.room.isPlaying());
    CHECK(pair.match().seats() == std::vector{1, 2});
    CHECK(spectator.match().seats().empty());
    const party::Begin& begin = spectator.match().begin();
    CHECK(begin.plan.lineup == Lineup{"", "", "", "casual"});
    CHECK((begin.seats
           == std::vector<party::Begin::Seat>{{0, "Ann", 0, Color::Cyan},
                                              {1, "Ann 2", 0, Color::Orange},
                                              {1, "Ann 3", 1, Color::Green},
                                              {{}, {}, 0, Color::Pink}}));
}

TEST_CASE("Nobody is ready for a choice that they have not seen")
{
    SimulatedRoom room(roomyBlockade());
    SimulatedMember& host = room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {200});
    guest.room.setReady(true);
    room.room().programme().choose({setupOf(findGame(catalog(), "asteroids"))});
    room.run(3);
    host.room.setReady(true);
    room.run(60);
    CHECK(!room.room().isPlaying());
    REQUIRE(room.begin());
    CHECK(guest.match().match().format().kind == MatchKind::Cooperate);
}

TEST_CASE("The host can start without one who is not ready, who then watches")
{
    SimulatedRoom room(roomyBlockade());
    room.add("Ann", 1, {}).room.setReady(true);
    SimulatedMember& dozing = room.add("Bob", 1, {});
    CHECK(!room.room().canStartWithTheReady());
    room.add("Cy", 1, {}).room.setReady(true);
    room.run(5);
    room.room().startWithTheReady();
    room.run(5);
    REQUIRE(dozing.room.isPlaying());
    CHECK(dozing.match().seats().empty());
}

TEST_CASE("Where seats are short, those who sat out play next")
{
    SimulatedRoom room({setupOf(findGame(catalog(), "invaders"), {"timeLimitSeconds=1"})});
    room.add("Ann", 4, {});
    SimulatedMember& late = room.add("Bob", 1, {});
    REQUIRE((room.begin() && room.finish()));
    CHECK(late.match().seats().empty());
    REQUIRE(room.begin());
    CHECK(late.match().seats() == std::vector{3});
}

TEST_CASE("A room on a chosen seed says so in every match")
{
    for (const auto& [given, played] :
         {std::pair(Origin::Ordinary, Origin::Lan), std::pair(Origin::ChosenSeed, Origin::LanChosenSeed)}) {
        MatchPlan plan = briefBlockade();
        plan.origin = given;
        SimulatedRoom room(plan);
        room.add("Ann", 1, {});
        const SimulatedMember& guest = room.add("Bob", 1, {});
        room.room().programme().choose(roomyBlockade());
        room.run(5);
        REQUIRE(room.begin());
        CHECK(guest.match().replay().plan.origin == played);
    }
}

TEST_CASE("A frozen guest holds nobody up, and is dropped when its time to return is up")
{
    SimulatedRoom room(roomyBlockade());
    SimulatedMember& host = room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {150, 20});
    SimulatedMember& frozen = room.add("Cy", 1, {});
    REQUIRE(room.begin());
    room.run(ticksPerSecond);
    frozen.isFrozen = true;
    CHECK(room.runUntil([&] { return guest.match().match().hasLeft(2); }, 35 * ticksPerSecond));
    CHECK(host.ticksHeldUp + guest.ticksHeldUp == 0);
    CHECK(guest.room.isPlaying());
    CHECK(ranksOf(guest.match().match().status(), guest.match().match().format())[2] == 3);
}

TEST_CASE("A guest who stalls for a moment catches up, and its late press still counts")
{
    SimulatedRoom room(roomyBlockade());
    SimulatedMember& host = room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {});
    host.isSteered = guest.isSteered = false;
    REQUIRE(room.begin());
    guest.isFrozen = true;
    room.run(2 * ticksPerSecond);
    guest.isFrozen = false;
    guest.pressed = {{1, lanButton("up")}};
    room.run(ticksPerSecond);
    CHECK(host.match().lead() < 5);
    CHECK(host.match().replay().inputs.size() == 1);
}

TEST_CASE("Presses past a tick's limit wait for the next")
{
    party::MemberMatch match({1, roomyBlockade(), {{0, "Ann"}, {1, "Bob"}}}, 1);
    Input pressed(party::Presses::maxEvents + 3, {1, lanButton("up")});
    match.commit(pressed);
    CHECK(pressed.size() == 3);
    CHECK(std::ssize(std::get<party::Presses>(match.takeOutgoing().at(0)).input)
          == party::Presses::maxEvents);
}

TEST_CASE("A spectator who stops reading is sent only so much, and catches up later")
{
    SimulatedRoom room(roomyBlockade());
    SimulatedMember& host = room.add("Ann", 1, {});
    room.add("Bob", 1, {});
    SimulatedMember& slow = room.add("Sue", 0, {});
    REQUIRE(room.begin());
    slow.isFrozen = true;
    room.run(3 * party::TickSender::mostUnconfirmed);
    CHECK(host.match().match().ticks() > 3 * party::TickSender::mostUnconfirmed - 5);
    slow.isFrozen = false;
    room.tick();
    CHECK(slow.match().match().ticks() <= party::TickSender::mostUnconfirmed);
    room.run(20);
    CHECK(slow.match().match().ticks() == host.match().match().ticks());
}

TEST_CASE("No guest can press for another, leave for another, rush ahead or speak as the host")
{
    const std::vector<party::Message> forbidden{party::Presses{1, 30, {{0, 0}}},
                                                party::Presses{1, 30, {{1, leaveButton}}},
                                                party::Presses{1, 30, {{1, maxButtons}}},
                                                party::Presses{1, 30, {{7, 0}}},
                                                party::Presses{1, 1000},
                                                party::Presses{1, 0},
                                                party::Seen{1, 1000},
                                                party::Played{},
                                                party::End{},
                                                party::Choice{},
                                                party::Begin{},
                                                party::Roster{}};
    for (const party::Message& message : forbidden) {
        SimulatedRoom room(roomyBlockade());
        room.add("Ann", 1, {});
        const SimulatedMember& guest = room.add("Bob", 1, {});
        REQUIRE(room.begin());
        room.run(3);
        CAPTURE(message.index());
        CHECK_THROWS_AS(room.room().receive(guest.id.value(), message), party::ConnectionError);
    }
}

TEST_CASE("A member whose match differs from the host's notices")
{
    SimulatedRoom room(roomyBlockade());
    room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {});
    REQUIRE(room.begin());
    const std::uint64_t hash = guest.match().match().hash();
    CHECK_NOTHROW(guest.room.receive(party::Check{hash}));
    CHECK_THROWS_AS(guest.room.receive(party::Check{hash + 1}), party::ConnectionError);
    CHECK_THROWS_AS(guest.room.receive(party::End{}), party::ConnectionError);
}

TEST_CASE("A room has a limit")
{
    party::HostRoom room(roomyBlockade(), party::HostRoom::Seats::Fitted);
    for (int member = 0; member <= party::maxGuests; ++member)
        room.admit(0, {.name = "Sue"});
    CHECK_THROWS_AS(room.admit(0, {.name = "Sue"}), party::ConnectionError);
}

} // namespace quarters::test
