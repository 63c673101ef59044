#include "app/wire/LanDiscovery.h"
#include "app/wire/LanMessages.h"
#include "app/wire/LanStream.h"
#include "tests/support/LanGame.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::test {

namespace {

using namespace lan;
using party::Message;
using namespace std::string_literals;

std::vector<Message> oneOfEachMessage()
{
    const party::Roster::Person person{"Zoë", 1, {3, 2}, 9, Color::Pink, 4, true};
    return {Bye{Bye::Reason::Full},
            party::Ping{0xfedcba98, true},
            lanChoice({"width=9", "height=7", R"(walls=["##", ".#"])"}),
            party::Roster{.you = 7,
                          .members = {{7, "Zoë", {person}, true, 12, 2, true, true}},
                          .computers = {{"casual"}},
                          .matches = 3,
                          .pausedBy = 7,
                          .isWaiting = true},
            party::Begin{4,
                         {setupOf(lanGame()),
                          {"", "casual"},
                          "Trial",
                          Origin::LanChosenSeed,
                          {"A hint", "A goal", "cave"}},
                         {{7, "Zoë", 3, Color::Red}, {}}},
            party::Played{70'000, 3, {{70'001, {1, leaveButton, true}}}, 5},
            party::Check{0x0123456789abcdef},
            party::End{true, 0x82},
            readySignup("Zoë"),
            party::Presses{4, 70'000, {{7, 5, true}, {0, 0, false}}, 2},
            party::Seen{4, 300},
            party::Request{4, party::Request::Kind::Resign},
            party::Hello{UINT64_MAX, "Zoë"},
            party::Wait{},
            party::Ticket{UINT64_MAX},
            party::Return{{9}, 2, 4, 70'000},
            party::Rewind{3, true},
            party::CupTable{
                "Cup", {"One", "Two"}, 1, true, true, {{2, {"Zoë", "Al"}, 1, Color::Cyan, {10, {}}, true}}},
            party::Offer{1, &lanGame(), "Mine", 5000},
            party::Fetch{1, 4000},
            party::Part{1, "\0\xff"s}};
}

std::string streamOf(const std::vector<Message>& messages)
{
    std::string bytes = preamble();
    for (const Message& message : messages)
        bytes += framed(message);
    return bytes;
}

std::vector<Message> messagesIn(const std::vector<std::string>& pieces, Side side = Side::Guest)
{
    StreamReader reader(catalog(), side);
    std::vector<Message> messages;
    for (const std::string& piece : pieces) {
        reader.append(piece);
        while (const auto message = reader.next())
            messages.push_back(*message);
    }
    return messages;
}

std::string refusalOfStream(const std::string& bytes, Side side = Side::Guest)
{
    return refusalOf([&] { messagesIn({bytes}, side); });
}

std::string choiceWith(const std::string& game, int revision, const std::string& rules)
{
    ByteWriter choice;
    choice.number(2, 1).number(1, 4).shortText(game).number(revision, 2).shortText("Trial");
    choice.longText("").longText("").longText("");
    return preamble() + ByteWriter().longText(choice.longText(rules).bytes()).bytes();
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
    CHECK(streamOf({party::Presses{1, 258, {{1, 3, true}}}})
          == "QUARTERS\0\4\0\0\0\20\11\0\0\0\1\0\0\1\2\1\1\x83\0\0\0\0"s);
    CHECK(framed(Bye{Bye::Reason::Full}) == "\0\0\0\2\0\1"s);
    CHECK(framed(party::Ping{258, true}) == "\0\0\0\6\1\0\0\1\2\1"s);
    CHECK(framed(party::Check{258}) == "\0\0\0\11\6\0\0\0\0\0\0\1\2"s);
    CHECK(framed(party::Seen{1, 258}) == "\0\0\0\11\12\0\0\0\1\0\0\1\2"s);
    CHECK(framed(party::Request{1, party::Request::Kind::Resign}) == "\0\0\0\6\13\0\0\0\1\2"s);
    CHECK(writeAnnouncement({.id = 258,
                             .port = 259,
                             .isFull = true,
                             .game = "x",
                             .name = "yy",
                             .presetName = "z",
                             .people = 5,
                             .isPlaying = true})
          == "QUARTERS!\0\4\0\0\0\0\0\0\1\2\1\3\1\1x\2yy\1z\5\1"s);
    CHECK((messagesIn({choiceWith(lanGame().id, lanGame().revision, "{}")})
           == std::vector<Message>{lanChoice()}));
}

TEST_CASE("A stream that is not ours is refused at its first wrong byte")
{
    CHECK(mentions(refusalOfStream("G"), "not Quarters"));
    CHECK(mentions(refusalOfStream(preamble(protocolVersion + 1)), "different version"));
}

TEST_CASE("An oversized LAN message is refused on its length alone")
{
    const auto lengthOf = [](std::size_t size) { return ByteWriter().number(size, 4).bytes(); };
    CHECK(refusalOfStream(preamble() + lengthOf(maxGuestMessageBytes), Side::Host).empty());
    CHECK(mentions(refusalOfStream(preamble() + lengthOf(maxGuestMessageBytes + 1), Side::Host), "too much"));
    CHECK(refusalOfStream(preamble() + lengthOf(maxHostMessageBytes)).empty());
    CHECK(mentions(refusalOfStream(preamble() + lengthOf(maxHostMessageBytes + 1)), "too much"));
}

TEST_CASE("The largest arena fits a message, and a reader keeps nothing that it has read")
{
    party::Choice choice = lanChoice({"width=255", "height=255"});
    CellGrid walls(255, 255);
    for (int y = 0; y < 255; ++y)
        walls.setFilled({254, y}, true);
    choice.rules["walls"] = walls;
    StreamReader reader(catalog(), Side::Guest);
    reader.append(streamOf({choice}));
    CHECK((reader.next() == Message(choice)));
    reader.append({});
    CHECK(reader.bytesHeld() == 0);
}

TEST_CASE("A LAN message that is cut short or runs on is refused")
{
    for (const Message& message : oneOfEachMessage()) {
        const std::string bytes = writeMessage(message);
        CHECK_THROWS_AS(readMessage(bytes + '\0', catalog()), ConnectionError);
        for (std::size_t size = 0; size < bytes.size(); ++size)
            REQUIRE_THROWS_AS(readMessage(bytes.substr(0, size), catalog()), ConnectionError);
    }
    CHECK_THROWS_AS(
        readMessage(writeMessage(party::Presses{1, 0, Input(party::Presses::maxEvents + 1)}), catalog()),
        ConnectionError);
}

TEST_CASE("A host's rules are checked like a file")
{
    const std::string id = lanGame().id;
    const int revision = lanGame().revision;
    CHECK(refusalOfStream(choiceWith(id, revision, R"({"width": 20})")).empty());
    CHECK(mentions(refusalOfStream(choiceWith(id, revision, R"({"width": 100000})")), "width: "));
    CHECK(mentions(refusalOfStream(choiceWith(id, revision, R"({"starts": [[1, 1], [1, 1]]})")), "starts: "));
    CHECK(mentions(refusalOfStream(choiceWith(id, revision, std::string(100'000, '['))), "nested"));
    CHECK(mentions(refusalOfStream(choiceWith(id, revision + 1, "{}")),
                   "revision " + std::to_string(revision + 1) + " of Blockade, and this one has revision "
                       + std::to_string(revision)));
    CHECK(mentions(refusalOfStream(choiceWith("pong", 1, "{}")), "different version"));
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
        } catch (const ConnectionError& error) {
            verdicts.insert(error.what());
        }
    }
    CHECK(verdicts.size() > 5);
}

TEST_CASE("An announcement is read whole or not at all")
{
    const Announcement announcement{protocolVersion, 77, 19760, true, "game", "Zoë", "Classic", 3, true};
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
