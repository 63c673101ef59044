#include "tests/fuzz/RoomReaders.h"

#include "app/wire/LanStream.h"
#include "gamecore/party/HostRoom.h"
#include "tests/support/LanGame.h"

#include <stdexcept>

namespace quarters::test {
namespace {

void forEachRoomMessage(std::string_view bytes, lan::Side side,
                        const std::function<void(const party::Message&)>& take)
{
    lan::StreamReader reader(catalog(), side);
    reader.append(bytes);
    while (const auto message = reader.next()) {
        if (lan::readMessage(lan::writeMessage(*message), catalog()).index() != message->index())
            throw std::logic_error("Writing changed the message.");
        take(*message);
    }
}

party::Signup readyPeople(const GameDefinition& game, int people)
{
    party::Signup signup = peopleCalled("Ann", people)(game);
    signup.choice = 1;
    signup.readyAfter = 0;
    return signup;
}

/// With its host and one guest in it, both ready.
party::HostRoom roomOf(const GameDefinition& game)
{
    party::HostRoom room({setupOf(game)}, party::HostRoom::Seats::Fitted);
    room.addComputer(game.everydayPlayer);
    room.admit(0, peopleCalled("Host", 0)(game));
    room.admit(1, readyPeople(game, 2));
    room.receive(party::hostId, readyPeople(game, 0));
    return room;
}

std::string streamOf(const std::vector<party::Message>& messages)
{
    std::string bytes = lan::preamble();
    for (const party::Message& message : messages)
        bytes += lan::framed(message);
    return bytes;
}

} // namespace

void fuzzRoomAtTheHost(std::string_view bytes)
{
    party::HostRoom room = roomOf(lanGame());
    party::MemberRoom host(room.choice(), peopleCalled("Host", 0));
    forEachRoomMessage(bytes, lan::Side::Host, [&](const party::Message& message) {
        room.receive(1, message);
        room.passTime(100);
        room.takeOutgoing(1);
        try { // Nothing that one guest says may put another member out.
            for (const party::Message& relayed : room.takeOutgoing(party::hostId))
                host.receive(lan::readMessage(lan::writeMessage(relayed), catalog()));
        } catch (const Refusal&) {
            throw std::logic_error("The host's own player refused what the room sent.");
        }
    });
}

void fuzzRoomAtAGuest(std::string_view bytes)
{
    party::MemberRoom room({1, &lanGame(), {}, {}, lanGame().rules.defaults()}, peopleCalled("Gus"));
    forEachRoomMessage(bytes, lan::Side::Guest, [&](const party::Message& message) {
        room.receive(message);
        if (Input nothing; room.isPlaying()) {
            room.match()->commit(nothing);
            Frame frame;
            room.match()->picture().draw(frame);
        }
        room.takeOutgoing();
    });
}

std::vector<std::string> roomSamplesFromAGuest()
{
    return {streamOf({party::Presses{1, 0, {{0, 2}, {1, 0}}}, party::Presses{1, 3}, party::Seen{1, 1},
                      party::Request{1, party::Request::Kind::Pause},
                      party::Request{1, party::Request::Kind::Resign}, readyPeople(lanGame(), 3)}),
            streamOf({party::Ping{1}}), streamOf({party::Bye{}}), streamOf({party::Hello{1, "Ann"}})};
}

std::vector<std::string> roomSamplesFromTheHost()
{
    std::vector<std::string> samples;
    for (const GameDefinition* game : catalog()) {
        party::HostRoom room = roomOf(*game);
        room.receive(1, party::Presses{1, 40, {{0, 1}}});
        room.receive(1, party::Request{1, party::Request::Kind::Resign});
        std::vector<party::Message> messages = room.takeOutgoing(1);
        messages.insert(messages.begin(), room.choice());
        samples.push_back(streamOf(messages));
    }
    return samples;
}

} // namespace quarters::test
