// What the two ends of the Tetris Bot Protocol say, and when.
#include "gamecore/games/tetris/Protocol.h"

#include "gamecore/games/tetris/ProtocolExpert.h"
#include "gamecore/games/tetris/ProtocolSeat.h"
#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

/// What a seat says to a bot that is ready, from the rules up to the end of a game that is broken off.
std::vector<Datum> messagesToABot(const Words& changes)
{
    const Match match = stillMatch(changes);
    const auto seat = createProtocolSeat(match.setup().rules, 0);
    seat->receive(messageOf("info"));
    seat->receive(messageOf("ready"));
    seat->observe(match.game());
    seat->finish();
    std::vector<Datum> messages;
    for (const BotAdapter::Outgoing& outgoing : seat->takeOutgoing())
        messages.push_back(outgoing.message);
    return messages;
}

} // namespace

TEST_CASE("a game ends with stop and quit")
{
    Words types;
    for (const Datum& message : messagesToABot({}))
        types.push_back(message["type"].text);
    CHECK(types == Words{"rules", "start", "suggest", "stop", "quit"});
}

TEST_CASE("rules and start name the same randomizer")
{
    const std::vector<std::pair<std::string, std::string>> cases{{"dealing=bag", "seven_bag"},
                                                                 {"startPieces=TTT", "seven_bag"},
                                                                 {"startPieces=TTTTTTT", "unknown"},
                                                                 {"dealing=random", "uniform"},
                                                                 {"dealing=nes", "unknown"}};
    for (const auto& [change, name] : cases) {
        const std::vector<Datum> messages = messagesToABot({change});
        const Datum& atStart = messages.at(1)["randomizer"];
        CHECK(messages.at(0)["randomizer"].text == name);
        CHECK(atStart["type"].text == name);
        CHECK(atStart["bag_state"].items.empty() == (name != "seven_bag"));
    }
}

TEST_CASE("rules that bots cannot know of are refused beforehand")
{
    for (const char* change : {"kicks=false", "hold=false", "width=9", "height=33"})
        CHECK(test::mentions(test::refusalOf([&] { messagesToABot({change}); }), "Its protocol needs"));
}

TEST_CASE("the expert thinks once for each move, however its queue comes")
{
    for (const int piecesAtStart : {0, 1, 3, 6, 8}) {
        const auto expert = createProtocolExpert();
        int thoughts = 0;
        // Whenever it thinks, it looks at the clock.
        const auto tell = [&](const Datum& message) {
            std::int64_t spent = 0;
            std::optional<Datum> answer = expert->receive(message, {1, [&spent] { return spent += 500; }});
            thoughts += spent > 0 ? 1 : 0;
            return answer;
        };
        const Datum piece = datumOf(Shape::O);
        tell(messageOf("start")
                 .with("board", datumOf(Well(protocolWidth, protocolHeight)))
                 .with("queue", Datum::list(std::vector(piecesAtStart, piece)))
                 .with("hold", piece));
        for (int queued = piecesAtStart; queued < 8; ++queued)
            tell(messageOf("new_piece").with("piece", piece));
        for (int move = 1; move <= 4; ++move) {
            CHECK(thoughts == move); // It has its answer before it is asked.
            const Datum suggestion = tell(messageOf("suggest")).value();
            CHECK(thoughts == move);
            tell(messageOf("play").with("move", suggestion["moves"].items.at(0)));
            tell(messageOf("new_piece").with("piece", piece));
        }
    }
}

} // namespace quarters::tetris
