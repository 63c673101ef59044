// Matches of more than two seats or eight buttons, in replays and in the result line.
#include "app/formats/Json.h"
#include "app/formats/PackedScript.h"
#include "app/formats/ReplayFormat.h"
#include "app/formats/ResultLine.h"
#include "gamecore/game/GameWrapper.h"
#include "gamecore/match/Playback.h"
#include "tests/support/Matches.h"
#include "tests/support/Property.h"

#include <doctest/doctest.h>

namespace quarters::test {

namespace {

/// A press scores its button's number, from 1.
class Tally {
public:
    struct Rules {
        int seats = 1;
        bool together = false;

        MatchFormat format() const
        {
            return {.seats = seats, .kind = together ? MatchKind::Cooperate : MatchKind::Compete};
        }

        static void describe(RuleList<Rules>& list)
        {
            list.add(&Rules::seats, {.key = "seats", .minimum = 0, .maximum = maxSeats});
            list.add(&Rules::together, {.key = "together"});
        }
    };

    using Options = NoOptions;

    Tally(const Rules& /*rules*/, const SeatOptions<Options>& /*options*/, std::uint64_t /*seed*/) {}

    void step(const Input& input, Events& /*events*/)
    {
        for (const ButtonEvent& event : input)
            m_status.scores[event.seat] += event.pressed ? event.button + 1 : 0;
    }
    Status status() const { return m_status; }
    void inspect(Inspection& /*fields*/) const {}
    void draw(Frame& /*frame*/) const {}

private:
    Status m_status;
};

GameDefinition tallyWith(int buttons)
{
    GameDefinition game{.id = "tally"};
    for (int button = 1; button <= buttons; ++button)
        game.buttons.push_back({.key = "b" + std::to_string(button)});
    return defineGame<Tally>(game);
}

/// One tick, in which each seat taps the button that scores its points.
Replay tallied(const GameDefinition& game, const std::vector<int>& points, bool together = false)
{
    Replay replay{.plan = {.setup = setupOf(game), .origin = Origin::Lan}};
    replay.plan.setup.rules = {{"seats", static_cast<int>(points.size())}, {"together", together}};
    Input input;
    for (int seat = 0; seat < std::ssize(points); ++seat)
        input.insert(input.end(), {{seat, points[seat] - 1, true}, {seat, points[seat] - 1, false}});
    Match match(replay.plan.setup);
    match.step(input);
    replay.record(match);
    return replay.sealed(match);
}

/// As `quarters-cli replay` gives it for the replay's file.
Json lineOfStored(const Replay& replay)
{
    Playback playback(readReplay(writeReplay(replay), {replay.plan.setup.game}));
    playback.runToEnd();
    return parseJson(resultLine(playback.match(), playback.replay().resultOf(playback.match())));
}

} // namespace

TEST_CASE("two seats and eight buttons pack as they were released")
{
    const Script script{{0, {0, 0, true}},  {0, {1, 7, true}},   {12, {0, 0, false}}, {12, {1, 7, false}},
                        {13, {0, 7, true}}, {13, {0, 7, false}}, {613, {1, 0, true}}, {613, {1, 0, false}}};
    CHECK(packScript(script) == "A'H12a'h1Z600'S");
    CHECK(unpackScript("A'H12a'h1Z600'S", 614) == script);
}

TEST_CASE("each further seat is one more apostrophe, and a plus gives the upper eight buttons")
{
    const Script script{
        {0, {2, 0, true}}, {0, {0, 8, true}}, {5, {7, 15, true}}, {5, {7, 15, false}}, {6, {0, 8, false}}};
    CHECK(packScript(script) == "''A+A5'''''''+Z1+a");
    CHECK(unpackScript("''A+A5'''''''+Z1+a", 7) == script);
}

TEST_CASE("a ninth seat, a seventeenth button and a stray mark are damage")
{
    for (const char* packed : {"''''''''A", "++A", "+'A", "+I", "'1A", "A'", "A+"}) {
        INFO(std::string_view(packed));
        CHECK(mentions(refusalOf([&] { unpackScript(packed, 10); }), "inputs are damaged"));
    }
}

TEST_CASE("any script of eight seats and sixteen buttons survives packing")
{
    CHECK(holdsForAll([](const std::vector<std::uint8_t>& codes) {
        Script script;
        Ticks tick = 0;
        for (const int code : codes) {
            tick += code % 3;
            script.push_back({tick, {code % 8, code / 8 % 16, code >= 128}});
        }
        RC_ASSERT((unpackScript(packScript(script), tick + 1) == script));
    }));
}

TEST_CASE("a replay holds any number of seats and buttons")
{
    const auto survives = [](int seats, int buttons) {
        const GameDefinition game = tallyWith(buttons);
        const Replay replay = tallied(game, std::vector(seats, buttons));
        return readReplay(writeReplay(replay), {&game}) == replay;
    };
    CHECK(survives(0, 8));
    CHECK(survives(2, 8));
    CHECK(survives(3, 8));
    CHECK(survives(1, 9));
    CHECK(survives(8, 16));
}

TEST_CASE("the result line has a score and a rank for each seat, and equals share a rank")
{
    const GameDefinition game = tallyWith(16);
    const Json line = lineOfStored(tallied(game, {3, 16, 9, 16, 1}));
    CHECK(line.at("scores") == Json{3, 16, 9, 16, 1});
    CHECK(line.at("ranks") == Json{4, 1, 3, 1, 5});
    CHECK(lineOfStored(tallied(game, {3, 16, 9}, true)).at("ranks") == Json{1, 1, 1});
    CHECK(lineOfStored(tallied(game, {3})).at("ranks") == Json::array({1}));
    CHECK(lineOfStored(tallied(game, {})).at("ranks") == Json::array({1}));
}

TEST_CASE("those who resign share the last place, and the other seats keep their order")
{
    const GameDefinition game = tallyWith(16);
    const auto endOf = [&](const std::vector<int>& points, const std::vector<int>& resigning) {
        Replay replay = tallied(game, points);
        for (const int seat : resigning)
            replay.resigned[seat] = true;
        const Json line = lineOfStored(replay);
        return bareText(line.at("outcome")) + ' ' + compactJson(line.at("ranks"));
    };
    CHECK(endOf({9, 16, 3, 12, 1}, {1, 3}) == "won [1,4,2,4,3]");
    CHECK(endOf({9, 16, 3, 12, 1}, {4}) == "lost [3,1,4,2,5]");
    CHECK(endOf({9, 9, 16}, {2}) == "draw [1,1,3]");
    CHECK(endOf({16, 1}, {0}) == "lost [2,1]");
    CHECK(endOf({1, 16}, {1}) == "won [1,2]");
    CHECK(endOf({1, 16}, {0, 1}) == "draw [1,1]");
}

TEST_CASE("a replay of one seat cannot hold a resignation")
{
    const GameDefinition game = tallyWith(1);
    Replay replay = tallied(game, {1});
    replay.resigned[0] = true;
    CHECK(refusalOf([&] { lineOfStored(replay); }).starts_with("resigned: "));
}

} // namespace quarters::test
