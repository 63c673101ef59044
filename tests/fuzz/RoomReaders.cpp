#include "tests/fuzz/RoomReaders.h"

#include "app/formats/CupFormat.h"
#include "app/wire/LanStream.h"
#include "app/wire/LevelOffers.h"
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
    signup.choice = 2; // The cup's first.
    signup.readyAfter = 0;
    return signup;
}

/// With its host and one guest in it, both ready, and a cup of that level twice.
party::HostRoom roomOf(const MatchPlan& plan, const std::string& computer)
{
    const GameDefinition& game = *plan.setup.game;
    party::HostRoom room(plan, party::HostRoom::Seats::Fitted);
    room.programme().addComputer(computer);
    room.programme().holdCup({"Cup", {}, std::vector(2, party::Cup::Level::of(plan))});
    room.admit(0, peopleCalled("Host", 0)(game));
    room.admit(1, readyPeople(game, 2));
    room.receive(party::hostId, readyPeople(game, 0));
    return room;
}

/// Hands the message on as the RoomServer does. The host accepts every level.
void receiveAtTheHost(party::HostRoom& room, lan::IncomingOffers& offers, const party::Message& message)
{
    if (const auto* offer = std::get_if<party::Offer>(&message)) {
        offers.receive(1, *offer);
        offers.answerWaiting(true);
    } else if (const auto* part = std::get_if<party::Part>(&message)) {
        if (const std::optional<party::Cup::Level> level = offers.receive(1, *part)) {
            room.programme().dropCup();
            room.programme().choose(level->plan());
        }
    } else if (const auto* request = std::get_if<party::Return>(&message)) {
        room.takeBack(1, *request);
    } else {
        room.receive(1, message);
    }
    offers.takeFetch(1);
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
    // A small arena, starts that need no search and a computer player who does not think leave the time to
    // the messages.
    static const MatchPlan plan{setupOf(
        lanGame(),
        {"width=8", "height=8", "movesPerSecond=30", "roundsToWin=1",
         R"(starts=[[0,0,"right"],[0,2,"right"],[0,4,"right"],[0,6,"right"],[7,1,"left"],[7,3,"left"],[7,5,"left"],[7,7,"left"]])"})};
    party::HostRoom room = roomOf(plan, "random");
    lan::IncomingOffers offers;
    party::MemberRoom host(room.choice(), peopleCalled("Host", 0));
    forEachRoomMessage(bytes, lan::Side::Host, [&](const party::Message& message) {
        receiveAtTheHost(room, offers, message);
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
    lan::OutgoingOffer offer;
    offer.make(lanGame(), party::Cup::Level::of(room.choice().plan()).preset);
    forEachRoomMessage(bytes, lan::Side::Guest, [&](const party::Message& message) {
        if (const auto* fetch = std::get_if<party::Fetch>(&message))
            offer.answer(*fetch);
        else if (std::holds_alternative<party::Bye>(message))
            room.prepareReturn();
        else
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
    lan::OutgoingOffer offer;
    const party::Offer offered = offer.make(lanGame(), party::Cup::Level::of(briefBlockade()).preset);
    return {streamOf({offered, offer.answer({1, 0}).value_or(party::Part())}),
            streamOf({party::Presses{1, 5}, party::Return{{1}, 2, 1, 0}, party::Presses{1, 7},
                      party::Presses{1, 7, {{0, 1}}, 2}}),
            streamOf({party::Presses{1, 0, {{0, 2}, {1, 0}}}, party::Presses{1, 3}, party::Seen{1, 1},
                      party::Request{1, party::Request::Kind::Pause},
                      party::Request{1, party::Request::Kind::Resign}, readyPeople(lanGame(), 3)}),
            streamOf({party::Ping{1}}),
            streamOf({party::Bye{}}),
            streamOf({party::Hello{1, "Ann"}})};
}

std::vector<std::string> roomSamplesFromTheHost()
{
    std::vector<std::string> samples;
    for (const GameDefinition* game : catalog()) {
        party::HostRoom room = roomOf({setupOf(*game)}, game->everydayPlayer);
        room.receive(1, party::Presses{1, 40, {{0, 1}}});
        room.receive(1, party::Request{1, party::Request::Kind::Resign});
        std::vector<party::Message> messages = room.takeOutgoing(1);
        messages.insert(messages.begin(), {room.choice(), party::Ticket{1}, party::Fetch{1, 0}});
        messages.insert(messages.end(), {party::Bye{}, party::Rewind{1}});
        samples.push_back(streamOf(messages));
    }
    return samples;
}

void fuzzCup(std::string_view bytes)
{
    party::HostRoom room(briefBlockade(), party::HostRoom::Seats::Fitted);
    const party::Cup cup = readCup(bytes, catalog());
    if (readCup(writeCup(cup), catalog()) != cup)
        throw std::logic_error("Writing changed the cup.");
    room.programme().holdCup(cup);
    room.admit(0, peopleCalled("Host", 2)(*room.choice().game));
    room.passTime(1);
    room.programme().skipCupRound();
    room.passTime(1);
}

std::vector<std::string> cupSamples()
{
    party::HostRoom room = roomOf(briefBlockade(), "random");
    room.receive(1, party::Presses{1, 0});
    room.receive(1, party::Request{1, party::Request::Kind::Resign});
    return {writeCup(room.programme().cup().value_or(party::Cup()))};
}

} // namespace quarters::test
