// What becomes of a match when a member goes.
#include "tests/support/LanGame.h"
#include "tests/support/SimulatedRoom.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("A host who is cut off wins nothing, in any game and however little time is left")
{
    for (const GameDefinition* game : catalog()) {
        for (const int guests : {1, 2, 3}) {
            CAPTURE(game->id);
            CAPTURE(guests);
            Setup setup = setupOf(*game);
            if (setup.rules.contains("timeLimitSeconds"))
                setup.rules["timeLimitSeconds"] = 2;
            SimulatedRoom room({setup});
            const SimulatedMember& host = room.add("Ann", 1, {});
            for (int count = 0; count < guests; ++count)
                room.add("Bob", 1, {});
            REQUIRE(room.begin());
            if (!host.match().match().format().hasRivals())
                continue;
            for (SimulatedMember& member : room.members())
                member.isFrozen = &member != &host;
            REQUIRE(room.finish());
            CHECK((host.match().end() == party::End{true, (2U << guests) - 2}));
            CHECK(host.match().match().ticks() < 10);
            CHECK(host.room.roster().members.at(0).people.at(0).tally.matches == 0);
        }
    }
}

TEST_CASE("A lost guest decides nothing, even if computer players are left")
{
    SimulatedRoom room(roomyBlockade());
    const SimulatedMember& host = room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {});
    room.room().programme().addComputer("casual");
    REQUIRE(room.begin());
    room.cut(guest, party::Departure::Lost);
    REQUIRE(room.finish());
    CHECK((host.match().end() == party::End{true, 0b10}));
}

TEST_CASE("A member who loses the host ends the match where it stands, with the host's seats lost")
{
    party::MemberMatch match({1, roomyBlockade(), {{0, "Ann"}, {1, "Bob"}}}, 1);
    match.endWithoutHost(party::hostId);
    CHECK((match.end() == party::End{true, 0b01}));
}

TEST_CASE("A match that reaches its limit is broken off at the host and at a member")
{
    CHECK(!party::isAtLimit({.ticks = Replay::maxTicks - 1}));
    CHECK(party::isAtLimit({.ticks = Replay::maxTicks}));

    // The snake is only ever steered the way that it goes, so it goes round its row for ever.
    const GameDefinition& snake = findGame(catalog(), "snake");
    const auto right
        = static_cast<int>(std::ranges::find(snake.buttons, "right", &Button::key) - snake.buttons.begin());
    party::Presses taps{.match = 1};
    while (std::ssize(taps.input) < party::Presses::maxEvents)
        taps.input.push_back({0, right, taps.input.size() % 2 == 0});
    const party::Begin begin{1, {setupOf(snake)}, {{party::hostId, "Ann"}}};
    party::HostMatch host(begin);
    for (; !host.end(); ++taps.tick)
        host.receive(party::hostId, taps);
    CHECK(host.match().ticks() == 1'000'000 / party::Presses::maxEvents);
    CHECK((host.end() == party::End{.isBrokenOff = true}));

    party::MemberMatch member(begin, 1);
    while (member.match().ticks() < host.match().ticks())
        member.receive(host.playedFrom(member.match().ticks()));
    CHECK(member.isBrokenOffAtLimit());
    CHECK_THROWS_AS(member.receive(party::End()), party::ConnectionError);
    member.endWithoutHost({});
    CHECK(!member.hasResult());
}

TEST_CASE("A match does not start without a player who goes before its first tick")
{
    for (const party::Departure departure : {party::Departure::Left, party::Departure::Lost}) {
        SimulatedRoom room(roomyBlockade());
        SimulatedMember& host = room.add("Ann", 1, {});
        room.add("Bob", 1, {}).room.setReady(true);
        SimulatedMember& absent = room.add("Cy", 1, {});
        absent.room.setReady(true);
        room.run(3);
        absent.isFrozen = true;
        host.room.setReady(true);
        room.run(2 * ticksPerSecond);
        room.cut(absent, departure);
        REQUIRE(room.finish());
        CHECK(!host.match().hasResult());
        CHECK(host.match().match().ticks() == 0);
    }
}

TEST_CASE("A duel is broken off by a lost link, and won by a resignation")
{
    for (const party::Departure departure : {party::Departure::Lost, party::Departure::Left}) {
        SimulatedRoom room(roomyBlockade());
        SimulatedMember& host = room.add("Ann", 1, {});
        SimulatedMember& guest = room.add("Bob", 1, {});
        REQUIRE(room.begin());
        room.cut(guest, departure);
        REQUIRE(room.finish());
        CHECK(host.match().hasResult() == (departure == party::Departure::Left));
        CHECK(host.match().match().status().outcome
              == (departure == party::Departure::Left ? Outcome::Won : Outcome::Playing));
    }
}

} // namespace quarters::test
