#include "app/wire/LanDiscovery.h"
#include "app/wire/LanMessages.h"
#include "app/wire/LanStream.h"
#include "tests/support/LanGame.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::test {

namespace {

using namespace lan;
using namespace std::string_literals;

std::vector<Message> oneOfEachMessage()
{
    return {Bye{Bye::Reason::Full},
            Ping{0xfedcba98, true},
            lanOffer({"width=9", "height=7", R"(walls=["##", ".#"])"}),
            lanPlayer("Zoë"),
            Welcome{},
            Ready{},
            Start{UINT64_MAX, 3},
            Presses{70'000, {{guestSeat, 5, true}, {hostSeat, 0, false}}},
            Check{30, 0x0123456789abcdef},
            Pause{3},
            Stop{true},
            Result{{31, 1}}};
}

std::string streamOf(const std::vector<Message>& messages)
{
    std::string bytes = preamble();
    for (const Message& message : messages)
        bytes += framed(message);
    return bytes;
}

std::vector<Message> messagesIn(const std::vector<std::string>& pieces, int seat = guestSeat)
{
    StreamReader reader(catalog(), seat);
    std::vector<Message> messages;
    for (const std::string& piece : pieces) {
        reader.append(piece);
        while (const auto message = reader.next())
            messages.push_back(std::get<Message>(*message));
    }
    return messages;
}

std::string refusalOfStream(const std::string& bytes, int seat = guestSeat)
{
    return refusalOf([&] { messagesIn({bytes}, seat); });
}

std::string offerWith(const std::string& game, int revision, const std::string& rules)
{
    ByteWriter offer;
    offer.number(2, 1).shortText(game).number(revision, 2).shortText("Host").shortText("").longText("{}");
    return preamble() + ByteWriter().longText(offer.shortText("Trial").longText(rules).bytes()).bytes();
}

} // namespace

TEST_CASE("LAN messages survive being run together, or split at every byte")
{
    const std::vector<Message> messages = oneOfEachMessage();
    REQUIRE(messages.size() == std::variant_size_v<Message>);
    const std::string bytes = streamOf(messages);
    std::vector<std::string> singly;
    for (std::size_t cut = 0; cut < bytes.size(); ++cut) {
        REQUIRE((messagesIn({bytes.substr(0, cut), bytes.substr(cut)}) == messages));
        singly.push_back(bytes.substr(cut, 1));
    }
    CHECK((messagesIn(singly) == messages));
}

TEST_CASE("The LAN protocol's bytes are as documented")
{
    CHECK(streamOf({Presses{258, {{guestSeat, 3, true}}}}) == "QUARTERS\0\1\0\0\0\7\7\0\0\1\2\1\xc3"s);
    CHECK(framed(Bye{Bye::Reason::Full}) == "\0\0\0\2\0\1"s);
    CHECK(framed(Ping{258, true}) == "\0\0\0\6\1\0\0\1\2\1"s);
    CHECK(framed(Welcome{}) == "\0\0\0\1\4"s);
    CHECK(framed(Ready{}) == "\0\0\0\1\5"s);
    CHECK(framed(Start{258, 3}) == "\0\0\0\12\6\0\0\0\0\0\0\1\2\3"s);
    CHECK(framed(Check{30, 258}) == "\0\0\0\15\10\0\0\0\36\0\0\0\0\0\0\1\2"s);
    CHECK(framed(Pause{3}) == "\0\0\0\5\11\0\0\0\3"s);
    CHECK(framed(Stop{true}) == "\0\0\0\2\12\1"s);
    CHECK(framed(Result{{30, 258}}) == "\0\0\0\15\13\0\0\0\36\0\0\0\0\0\0\1\2"s);
    CHECK(writeAnnouncement(
              {.id = 258, .port = 259, .isFull = true, .game = "x", .name = "yy", .presetName = "z"})
          == "QUARTERS!\0\1\0\0\0\0\0\0\1\2\1\3\1\1x\2yy\1z"s);

    const std::string player = "\10"
                               "blockade\0\1\1H\5smart\0\0\0\2{}"s;
    const Player expected{&lanGame(), "H", "smart", lanGame().options.defaults()};
    CHECK((messagesIn({preamble() + "\0\0\0\32\3"s + player}, hostSeat) == std::vector<Message>{expected}));
    CHECK((messagesIn({preamble() + "\0\0\0\42\2"s + player + "\1P\0\0\0\2{}"s})
           == std::vector<Message>{Offer{expected, "P", lanGame().rules.defaults()}}));
}

TEST_CASE("A stream that is not ours is refused at its first wrong byte")
{
    CHECK(mentions(refusalOfStream("G"), "not Quarters"));
    CHECK(mentions(refusalOfStream(preamble(roomProtocol + 1)), "different version"));
}

TEST_CASE("An oversized LAN message is refused on its length alone")
{
    const auto lengthOf = [](std::size_t size) { return ByteWriter().number(size, 4).bytes(); };
    CHECK(refusalOfStream(preamble() + lengthOf(maxMessageBytes), hostSeat).empty());
    CHECK(mentions(refusalOfStream(preamble() + lengthOf(maxMessageBytes + 1), hostSeat), "too much"));
    CHECK(refusalOfStream(preamble() + lengthOf(maxOfferBytes)).empty());
    CHECK(mentions(refusalOfStream(preamble() + lengthOf(maxOfferBytes + 1)), "too much"));
    CHECK(mentions(refusalOfStream(streamOf({lanOffer()}) + lengthOf(maxMessageBytes + 1)), "too much"));
}

TEST_CASE("The largest arena fits an offer, and a reader keeps nothing that it has read")
{
    Offer offer = lanOffer({"width=255", "height=255"});
    CellGrid walls(255, 255);
    for (int y = 0; y < 255; ++y)
        walls.setFilled({254, y}, true);
    offer.rules["walls"] = walls;
    StreamReader reader(catalog(), guestSeat);
    reader.append(streamOf({offer}));
    CHECK((reader.next() == AnyMessage(Message(offer))));
    reader.append({});
    CHECK(reader.bytesHeld() == 0);
}

TEST_CASE("A LAN message that is cut short or runs on is refused")
{
    for (const Message& message : oneOfEachMessage()) {
        const std::string bytes = writeMessage(message);
        CHECK_THROWS_AS(readMessage(bytes + '\0', catalog()), Breach);
        for (std::size_t size = 0; size < bytes.size(); ++size)
            REQUIRE_THROWS_AS(readMessage(bytes.substr(0, size), catalog()), Breach);
    }
    CHECK_THROWS_AS(readMessage(writeMessage(Presses{0, Input(Presses::maxEvents + 1)}), catalog()), Breach);
}

TEST_CASE("A host's rules are checked like a file")
{
    const std::string id = lanGame().id;
    const int revision = lanGame().revision;
    CHECK(refusalOfStream(offerWith(id, revision, R"({"width": 20})")).empty());
    CHECK(mentions(refusalOfStream(offerWith(id, revision, R"({"width": 100000})")), "width: "));
    CHECK(mentions(refusalOfStream(offerWith(id, revision, R"({"starts": [[1, 1], [1, 1]]})")), "starts: "));
    CHECK(mentions(refusalOfStream(offerWith(id, revision, std::string(100'000, '['))), "nested"));
    CHECK(mentions(refusalOfStream(offerWith(id, revision + 1, "{}")), "different version"));
    CHECK(mentions(refusalOfStream(offerWith("pong", 1, "{}")), "different version"));
    CHECK(mentions(refusalOfStream(offerWith("snake", findGame(catalog(), "snake").revision, "{}")),
                   "different version"));
}

TEST_CASE("A damaged LAN stream is read or refused, and nothing else")
{
    const std::string clean = streamOf(oneOfEachMessage());
    Random random(1);
    std::set<std::string> verdicts;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string bytes = clean;
        for (int faults = random.between(1, 3); faults > 0; --faults) {
            const int at = random.below(static_cast<int>(bytes.size()));
            bytes[at] = static_cast<char>(random.below(256));
        }
        try {
            messagesIn({bytes});
        } catch (const Breach& breach) {
            verdicts.insert(breach.what());
        }
    }
    CHECK(verdicts.size() > 5);
}

TEST_CASE("An announcement is read whole or not at all")
{
    const Announcement announcement{2, 77, 19760, true, "game", "Zoë", "Classic"};
    const std::string datagram = writeAnnouncement(announcement);
    CHECK((readAnnouncement(datagram) == announcement));
    CHECK((readAnnouncement(datagram + "from a later version") == announcement));
    for (std::size_t size = 0; size < datagram.size(); ++size)
        REQUIRE_FALSE(readAnnouncement(datagram.substr(0, size)).has_value());
    CHECK_FALSE(readAnnouncement(discoveryQuestion).has_value());
}

TEST_CASE("A long text is cut between characters")
{
    const std::string bytes = ByteWriter().shortText(std::string(254, 'a') + "é").bytes();
    CHECK(ByteReader(bytes).shortText() == std::string(254, 'a'));
}

} // namespace quarters::test
