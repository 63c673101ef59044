// A later release must be able to play the first one: given what that heard and pressed, it says the same.
#include "app/formats/ReplayFormat.h"
#include "app/wire/LanDiscovery.h"
#include "app/wire/LanStream.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/LockstepSession.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include "gamecore/party/Visit.h"
#include <deque>

namespace quarters::test {

namespace {

using namespace lan;

std::string lanSample(const std::string& name)
{
    return contentsOf(sourcePath("tests/golden/lan") / name);
}

/// What one side sent, without its pings: they carry clock stamps.
struct Direction {
    std::string bytes;
    std::deque<Message> messages;
};

Direction sentBy(int seat, const std::string& recording)
{
    const std::string stream = lanSample(recording + (seat == hostSeat ? "-host.bin" : "-guest.bin"));
    Direction sent;
    StreamReader reader(catalog(), otherSeat(seat));
    std::string piece;
    for (const char byte : stream) {
        piece += byte;
        reader.append({&byte, 1});
        const int version = reader.version();
        const std::optional<AnyMessage> read = reader.next();
        const Message* message = read ? &std::get<Message>(*read) : nullptr;
        if (message != nullptr && std::holds_alternative<Ping>(*message)) {
            CHECK(framed(*message) == std::exchange(piece, {}));
        } else if (message != nullptr) {
            sent.messages.push_back(*message);
            sent.bytes += std::exchange(piece, {});
        } else if (reader.version() != version) {
            sent.bytes += std::exchange(piece, {});
        }
    }
    REQUIRE(piece.empty());
    return sent;
}

/// Today's code in one seat of a recording. It takes from that seat's messages only what its player
/// did: readiness, presses, pauses and resignations. All else it must work out from what it hears.
class Understudy {
public:
    Understudy(lan::Session session, std::deque<Message> toHear)
        : m_session(std::move(session))
        , m_toHear(std::move(toHear))
    {
    }

    Message answerInPlaceOf(const Message& released)
    {
        if (!hasSomethingToSay())
            doWhatThePlayerDid(released);
        goOnUntil([&] { return hasSomethingToSay(); });
        Message said = m_toSay.front();
        m_toSay.pop_front();
        return said;
    }

    const lan::Session& finish()
    {
        goOnUntil([&] { return !m_session.isPlaying(); });
        CHECK(!hasSomethingToSay());
        return m_session;
    }

private:
    void doWhatThePlayerDid(const Message& released)
    {
        const auto* stop = std::get_if<Stop>(&released);
        if (std::holds_alternative<Ready>(released)) {
            goOnUntil([&] { return !m_session.isPlaying(); });
            m_session.sayReady();
        } else if (const auto* presses = std::get_if<Presses>(&released)) {
            goOnUntil([&] { return m_session.isPlaying() && m_session.lockstep().canCommit(); });
            Input input = presses->input;
            m_session.lockstep().commit(input);
        } else if (const auto* pause = std::get_if<Pause>(&released)) {
            const bool pauses = pause->count % 2 == 1;
            goOnUntil([&] { return m_session.lockstep().isPaused() != pauses; });
            m_session.lockstep().setPaused(pauses);
        } else if (stop != nullptr && stop->resigns) {
            m_session.lockstep().resign();
        }
    }

    /// Plays and hears as late as it can, so it is never ahead of where the recorded side was.
    void goOnUntil(const std::function<bool()>& isReached)
    {
        while (!isReached()) {
            if (m_session.isPlaying() && m_session.lockstep().step())
                continue;
            REQUIRE(!m_toHear.empty());
            m_session.receive(m_toHear.front());
            m_toHear.pop_front();
        }
    }

    bool hasSomethingToSay()
    {
        std::ranges::move(m_session.takeOutgoing(), std::back_inserter(m_toSay));
        return !m_toSay.empty();
    }

    lan::Session m_session;
    std::deque<Message> m_toHear;
    std::deque<Message> m_toSay;
};

/// Checks every byte that this seat sends, and gives the session as it ends.
lan::Session reenacted(const std::string& recording, int seat, const Offer& offer, const Player& guest,
                       std::uint64_t seed)
{
    INFO(recording, ", seat ", seat + 1);
    Direction own = sentBy(seat, recording);
    Direction other = sentBy(otherSeat(seat), recording);
    const std::vector<Message> hostsGreeting{offer, Welcome{}};
    const std::vector<Message> guestsGreeting{guest};

    std::string said = preamble();
    for (const Message& message : seat == hostSeat ? hostsGreeting : guestsGreeting) {
        said += framed(message);
        own.messages.pop_front();
    }
    for (const Message& message : seat == hostSeat ? guestsGreeting : hostsGreeting) {
        REQUIRE((other.messages.front() == message));
        other.messages.pop_front();
    }

    Understudy understudy(lan::Session(offer, guest, seat, seat == hostSeat ? seed : 0), other.messages);
    for (const Message& released : own.messages) {
        const bool leaves = std::holds_alternative<Bye>(released);
        said += framed(leaves ? Bye{Bye::Reason::Left} : understudy.answerInPlaceOf(released));
    }
    INFO("The first difference is at byte ", std::ranges::mismatch(said, own.bytes).in1 - said.begin());
    CHECK((said == own.bytes));
    return understudy.finish();
}

/// A recorded side's messages in a room, each checked to be written as it was read.
std::vector<party::Message> roomMessagesIn(const std::string& recording, int readersSeat)
{
    StreamReader reader(catalog(), readersSeat);
    reader.append(lanSample(recording));
    std::string again = preamble(roomProtocol);
    std::vector<party::Message> messages;
    while (const std::optional<AnyMessage> message = reader.next()) {
        again += std::visit([](const auto& ofItsKind) { return framed(ofItsKind); }, *message);
        if (const auto* inRoom = std::get_if<party::Message>(&*message))
            messages.push_back(*inRoom);
    }
    CHECK((again == lanSample(recording)));
    return messages;
}

Player goldenPlayer(const std::string& name, const std::string& kind = {})
{
    const GameDefinition& game = findGame(catalog(), "blockade");
    return {&game, name, kind, game.options.defaults()};
}

Offer goldenOffer(const Player& host, const std::string& presetName)
{
    return {host, presetName, shippedPreset(*host.game, presetName).rules};
}

} // namespace

TEST_CASE("either side of a whole LAN match says what the release said, and keeps the same replay")
{
    const Offer offer = goldenOffer(goldenPlayer("Zoë", "smart"), "Pinwheel");
    for (const int seat : {hostSeat, guestSeat}) {
        const lan::Session session = reenacted("cli", seat, offer, goldenPlayer("Gus", "cautious"), 7);
        CHECK(session.lockstep().match().isOver());
        CHECK(writeReplay(session.lockstep().replay()) == lanSample("cli.qreplay"));
    }
}

TEST_CASE("either side of pauses, resignations and a rematch says what the release's window said")
{
    const Offer offer = goldenOffer(goldenPlayer("Gus"), "Slow duel");
    Player guest = goldenPlayer("Zoë");
    guest.options["steering"] = std::string("turns");
    for (const int seat : {hostSeat, guestSeat}) {
        const lan::Session session = reenacted("window", seat, offer, guest, 2549092206);
        CHECK(session.matchesStarted() == 2);
        CHECK(session.lockstep().hasResigned(hostSeat));
        CHECK(session.lockstep().status().outcome == Outcome::Lost);
    }
}

TEST_CASE("a room's messages keep their bytes, and a guest who hears them keeps the same replay")
{
    const auto wish = std::get<party::Wish>(roomMessagesIn("room-guest.bin", hostSeat).front());
    CHECK(wish.people.at(1) == goldenPlayer("Ida", "cautious"));

    const std::vector<party::Message> heard = roomMessagesIn("room-host.bin", guestSeat);
    party::Visit visit(std::get<party::Choice>(heard.front()),
                       [&](const GameDefinition& /*game*/) { return party::Wish(wish); });
    for (const party::Message& message : heard)
        visit.receive(message);
    REQUIRE(visit.match()->hasResult());
    CHECK(writeReplay(visit.match()->replay()) == lanSample("room.qreplay"));
}

TEST_CASE("discovery asks and answers as the release did")
{
    CHECK(discoveryQuestion == lanSample("discovery-question.bin"));
    const Announcement host{.version = 1,
                            .id = 0x3f9b951ae4d847b8,
                            .port = 20100,
                            .game = "blockade",
                            .name = "Zoë",
                            .presetName = "Pinwheel"};
    CHECK((readAnnouncement(lanSample("discovery-answer.bin")) == host));
    CHECK(writeAnnouncement(host) == lanSample("discovery-answer.bin"));
}

} // namespace quarters::test
