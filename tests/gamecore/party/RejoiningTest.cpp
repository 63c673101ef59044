// Links that drop and come back.
#include "app/formats/ReplayFormat.h"
#include "gamecore/match/Playback.h"
#include "tests/support/LanGame.h"
#include "tests/support/SimulatedRoom.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

constexpr Ticks seconds(int count)
{
    return Ticks{count} * ticksPerSecond;
}

/// A match in which nobody steers or crashes, with one person at each computer.
struct RunningMatch {
    SimulatedRoom room{roomyBlockade()};
    std::vector<SimulatedMember*> members;

    explicit RunningMatch(int computers, int teams = 0)
    {
        while (std::ssize(members) < computers) {
            members.push_back(&room.add("Ann", 1, {.roundTripMs = members.empty() ? 0 : 60}));
            members.back()->isSteered = false;
        }
        room.room().programme().people().formTeams(teams);
        REQUIRE(room.begin());
        room.run(seconds(1));
    }

    Ticks ticksAt(int member) const { return members[member]->match().match().ticks(); }
    const party::Roster& roster() const { return members.front()->room.roster(); }

    Ticks ticksPlayedIn(Ticks time)
    {
        const Ticks before = ticksAt(0);
        room.run(time);
        return ticksAt(0) - before;
    }

    void checkThatAllEndAlike()
    {
        room.room().breakOff();
        REQUIRE(room.finish());
        const Replay replay = members.front()->match().replay();
        for (const SimulatedMember* member : members)
            CHECK(member->match().replay() == replay);
        Playback playback(readReplay(writeReplay(replay), catalog()));
        playback.runToEnd();
        CHECK(playback.match().hash() == members.front()->match().match().hash());
    }
};

} // namespace

TEST_CASE("A duel waits for a guest whose link is down, and goes on when it is back")
{
    RunningMatch duel(2);
    duel.room.takeLinkDown(*duel.members[1], seconds(20));
    CHECK(duel.ticksPlayedIn(seconds(19)) < 10);
    CHECK(duel.roster().isWaiting);
    CHECK(duel.roster().members.at(1).isAway);
    CHECK(duel.members[0]->match().lead() < 5); // What the host pressed into the wait is void.
    duel.room.run(seconds(2));
    CHECK(!duel.roster().isWaiting);
    CHECK(duel.ticksPlayedIn(seconds(2)) > seconds(2) - 5);
    CHECK(!duel.members[1]->match().lastRewind().isRunning);
    duel.checkThatAllEndAlike();
}

TEST_CASE("A larger match plays on, the absent seat lets go of its buttons, and its player takes it back")
{
    RunningMatch match(3);
    SimulatedMember& guest = *match.members[2];
    const Match& atHost = match.members[0]->match().match();
    guest.pressed = {{2, lanButton("up"), true}};
    match.room.run(seconds(1));
    REQUIRE(!atHost.releases(2).empty());
    match.room.takeLinkDown(guest, seconds(6));
    CHECK(match.ticksPlayedIn(seconds(5)) > seconds(4));
    CHECK(atHost.releases(2).empty());
    CHECK(!match.roster().isWaiting);

    match.room.run(seconds(2));
    CHECK(guest.match().lastRewind().isRunning);
    CHECK(match.ticksAt(0) - match.ticksAt(2) < 10);
    guest.pressed = {{2, lanButton("down"), true}};
    match.room.run(seconds(1));
    CHECK((atHost.releases(2) == Input{{2, lanButton("down"), false}}));
    match.checkThatAllEndAlike();
}

TEST_CASE(
    "A larger match waits at once if the host has chosen so, and goes on when the host thinks better of it")
{
    RunningMatch match(3);
    match.room.room().setWaitsForAll(true);
    match.room.takeLinkDown(*match.members[2], seconds(20));
    CHECK(match.ticksPlayedIn(seconds(10)) < 10);
    match.room.room().setWaitsForAll(false);
    CHECK(match.ticksPlayedIn(seconds(2)) > seconds(1));
    match.checkThatAllEndAlike();
}

TEST_CASE("A team whose rivals are all away waits for them")
{
    RunningMatch match(3, 2);
    match.room.takeLinkDown(*match.members[1], seconds(8));
    CHECK(match.ticksPlayedIn(seconds(7)) < 10);
    CHECK(match.ticksPlayedIn(seconds(4)) > seconds(2));
    match.checkThatAllEndAlike();
}

TEST_CASE("When the host's link drops, the match waits for all its guests, who come back one by one")
{
    RunningMatch match(4);
    match.room.takeHostsLinkDown(seconds(6));
    match.room.takeLinkDown(*match.members[3], seconds(8));
    CHECK(match.ticksPlayedIn(seconds(8)) < 10);
    CHECK(match.ticksPlayedIn(seconds(3)) > seconds(2));
    match.checkThatAllEndAlike();
}

TEST_CASE("After thirty seconds a duel is broken off, and a larger match goes on without the seat")
{
    for (const int computers : {2, 3}) {
        RunningMatch match(computers);
        match.room.takeLinkDown(*match.members[1], seconds(100));
        match.room.run(seconds(33));
        CHECK(!match.members[1]->isGone);
        match.room.run(seconds(2));
        CHECK(match.members[1]->isGone);
        const party::MemberMatch& atHost = match.members[0]->match();
        CHECK(atHost.end() == (computers == 2 ? std::optional(party::End{true, 0b10}) : std::nullopt));
        CHECK(atHost.match().hasLeft(1) == (computers == 3));
    }
}

TEST_CASE("A resignation that was lost with the link is made again")
{
    RunningMatch duel(2);
    duel.room.takeLinkDown(*duel.members[1], seconds(6));
    duel.members[1]->match().request(party::Request::Kind::Resign);
    REQUIRE(duel.room.finish());
    CHECK(duel.members[1]->match().match().status().outcome == Outcome::Won);
}

TEST_CASE("A player who was away for the end of its match hears it out, even if the next has begun")
{
    RunningMatch match(3);
    SimulatedMember& guest = *match.members[2];
    const std::shared_ptr<party::MemberMatch> first = guest.room.match();
    const std::shared_ptr<party::MemberMatch> firstAtHost = match.members[0]->room.match();
    match.room.takeLinkDown(guest, seconds(12));
    match.room.run(seconds(6));
    match.members[1]->match().request(party::Request::Kind::Resign);
    match.members[0]->match().request(party::Request::Kind::Resign);
    match.room.run(seconds(1));
    for (const int member : {0, 1})
        match.members[member]->room.setReady(true);
    match.room.run(seconds(1));
    CHECK(!match.room.room().isPlaying()); // It would not start without the absent one by itself.
    match.room.room().startWithTheReady();
    match.room.run(seconds(6));
    CHECK(first->hasResult());
    CHECK(first->replay() == firstAtHost->replay());
    CHECK(guest.match().begin().match == 2);
}

TEST_CASE("A member of an idle room keeps its place, and hears of what has changed")
{
    SimulatedRoom room(briefBlockade());
    room.add("Ann", 1, {});
    SimulatedMember& guest = room.add("Bob", 1, {});
    room.takeLinkDown(guest, seconds(10));
    room.run(seconds(2));
    room.room().programme().choose(roomyBlockade());
    room.run(seconds(9));
    CHECK(guest.room.choice() == room.room().choice());
    CHECK(guest.room.roster().members.at(1).name == "Bob");
    CHECK(room.begin());
}

TEST_CASE("A member cannot hold up a match by returning again and again without playing")
{
    RunningMatch duel(2);
    party::HostRoom& room = duel.room.room();
    const party::MemberId guest = duel.members[1]->id.value_or(0);
    const party::Return again{.choice = 1, .match = 1, .ticks = 0};
    for (int count = 0; count < 5; ++count)
        room.takeBack(guest, again);
    CHECK_THROWS_AS(room.takeBack(guest, again), party::ConnectionError);
}

TEST_CASE("A member who was ready and missed a whole match can be ready for the next")
{
    SimulatedRoom room(briefBlockade());
    SimulatedMember& host = room.add("Ann", 2, {});
    SimulatedMember& guest = room.add("Bob", 1, {});
    room.room().programme().letMeet({1, 2});
    guest.room.setReady(true);
    room.takeLinkDown(guest, seconds(20));
    host.room.setReady(true);
    room.run(seconds(21));
    REQUIRE(host.match().hasResult());
    CHECK(!guest.room.isReady());
    CHECK(room.begin());
}

TEST_CASE(
    "A player whose program is started again in mid-match is the same person once its old place has gone")
{
    RunningMatch duel(2);
    const party::Roster::Person before = duel.roster().members.at(1).people.at(0);
    duel.members[1]->isFrozen = true;
    duel.room.run(seconds(5));
    duel.room.add("Ann", 1, {}, duel.members[1]->token);
    duel.room.run(seconds(31));
    REQUIRE(duel.roster().members.size() == 2);
    CHECK(duel.roster().members.at(1).people.at(0) == before);
}

TEST_CASE("A member cannot return to ticks that were never played")
{
    RunningMatch duel(2);
    for (const party::Return& claim : {party::Return{.match = 1, .ticks = 100'000},
                                       party::Return{.match = 2, .ticks = 0}, party::Return{.match = 1}})
        CHECK_THROWS_AS(duel.room.room().takeBack(1, claim), party::ConnectionError);
}

} // namespace quarters::test
