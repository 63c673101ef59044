#include "tests/fuzz/RoomReaders.h"

#include "app/wire/LanStream.h"
#include "gamecore/party/Room.h"
#include "tests/support/LanGame.h"

#include <stdexcept>

namespace quarters::test {
namespace {

void forEachRoomMessage(std::string_view bytes, int seat,
                        const std::function<void(const party::Message&)>& take)
{
    lan::StreamReader reader(catalog(), seat);
    reader.append(bytes);
    while (const auto read = reader.next()) {
        if (const auto* message = std::get_if<party::Message>(&*read)) {
            if (lan::readRoomMessage(lan::writeRoomMessage(*message), catalog()).index() != message->index())
                throw std::logic_error("Writing changed the message.");
            take(*message);
        }
    }
}

party::Wish readyWish(const GameDefinition& game, int people)
{
    party::Wish wish = peopleCalled("Ann", people)(game);
    wish.choice = 1;
    wish.readyAfter = 0;
    return wish;
}

/// With its host and one guest in it, both ready.
party::Room roomOf(const GameDefinition& game)
{
    party::Room room({setupOf(game)}, party::Room::Seats::Fitted);
    room.addComputer(game.everydayPlayer);
    room.admit(peopleCalled("Host", 0)(game));
    room.admit(readyWish(game, 2));
    room.receive(party::hostId, readyWish(game, 0));
    return room;
}

std::string streamOf(const std::vector<party::Message>& messages)
{
    std::string bytes = lan::preamble(lan::roomProtocol);
    for (const party::Message& message : messages)
        bytes += lan::framed(message);
    return bytes;
}

} // namespace

void fuzzRoomAtTheHost(std::string_view bytes)
{
    party::Room room = roomOf(lanGame());
    party::Visit host(room.choice(), peopleCalled("Host", 0));
    forEachRoomMessage(bytes, lan::hostSeat, [&](const party::Message& message) {
        room.receive(1, message);
        room.passTime(100);
        room.takeOutgoing(1);
        try { // Nothing that one guest says may put another member out.
            for (const party::Message& relayed : room.takeOutgoing(party::hostId))
                host.receive(lan::readRoomMessage(lan::writeRoomMessage(relayed), catalog()));
        } catch (const Refusal&) {
            throw std::logic_error("The host's own player refused what the room sent.");
        }
    });
}

void fuzzRoomAtAGuest(std::string_view bytes)
{
    party::Visit visit({1, &lanGame(), {}, {}, lanGame().rules.defaults()}, peopleCalled("Gus"));
    forEachRoomMessage(bytes, lan::guestSeat, [&](const party::Message& message) {
        visit.receive(message);
        if (Input nothing; visit.isPlaying()) {
            visit.match()->commit(nothing);
            Frame frame;
            visit.match()->picture().draw(frame);
        }
        visit.takeOutgoing();
    });
}

std::vector<std::string> roomSamplesFromAGuest()
{
    return {streamOf({party::Presses{1, 0, {{0, 2}, {1, 0}}}, party::Presses{1, 3}, party::Seen{1, 1},
                      party::Request{1, party::Request::Kind::Pause},
                      party::Request{1, party::Request::Kind::Resign}, readyWish(lanGame(), 3)})};
}

std::vector<std::string> roomSamplesFromTheHost()
{
    std::vector<std::string> samples;
    for (const GameDefinition* game : catalog()) {
        party::Room room = roomOf(*game);
        room.receive(1, party::Presses{1, 40, {{0, 1}}});
        room.receive(1, party::Request{1, party::Request::Kind::Resign});
        std::vector<party::Message> messages = room.takeOutgoing(1);
        messages.insert(messages.begin(), room.choice());
        samples.push_back(streamOf(messages));
    }
    return samples;
}

} // namespace quarters::test
