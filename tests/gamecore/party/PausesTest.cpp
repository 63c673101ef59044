// Who may pause and resume a match in a room.
#include "tests/support/LanGame.h"
#include "tests/support/SimulatedRoom.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("A guest can pause only so often, and end the host's pause only so often")
{
    SimulatedRoom room(roomyBlockade());
    SimulatedMember& host = room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {});
    REQUIRE(room.begin());
    const auto pauserAfter = [&](SimulatedMember& member, party::Request::Kind kind) {
        member.match().request(kind);
        room.run(3);
        return host.room.roster().pausedBy;
    };
    for (int round = 0; round < party::HostMatch::pausesPerGuest; ++round) {
        CHECK(pauserAfter(guest, party::Request::Kind::Pause) == guest.id);
        CHECK(!pauserAfter(host, party::Request::Kind::Resume));
        CHECK(pauserAfter(host, party::Request::Kind::Pause) == host.id);
        CHECK(!pauserAfter(guest, party::Request::Kind::Resume));
    }
    CHECK(!pauserAfter(guest, party::Request::Kind::Pause));
    CHECK(pauserAfter(host, party::Request::Kind::Pause) == host.id);
    CHECK(pauserAfter(guest, party::Request::Kind::Resume) == host.id);
}

TEST_CASE("A pause ends by itself only where the host is a program that never resumes")
{
    for (const auto seats : {party::HostRoom::Seats::Fixed, party::HostRoom::Seats::Fitted}) {
        SimulatedRoom room(roomyBlockade(), seats);
        const SimulatedMember& host = room.add("Ann", 1, {});
        SimulatedMember& guest = room.add("Bob", 1, {});
        REQUIRE(room.begin());
        guest.match().request(party::Request::Kind::Pause);
        room.run(3);
        room.room().passTime(party::HostRoom::longestUnattendedPauseMs);
        room.run(3);
        CHECK(host.room.roster().pausedBy.has_value() == (seats == party::HostRoom::Seats::Fitted));
    }
}

TEST_CASE("A pause stops the clock that drops a silent guest, and only a player can ask for one")
{
    SimulatedRoom room(roomyBlockade());
    SimulatedMember& host = room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {});
    const SimulatedMember& spectator = room.add("Sue", 0, {});
    REQUIRE(room.begin());
    room.room().receive(spectator.id.value(), party::Request{1, party::Request::Kind::Pause});
    room.run(5);
    CHECK(!host.room.roster().pausedBy);
    guest.match().request(party::Request::Kind::Pause);
    room.run(10 * ticksPerSecond);
    CHECK((host.room.roster().pausedBy == guest.id && !guest.isGone));
}

} // namespace quarters::test
