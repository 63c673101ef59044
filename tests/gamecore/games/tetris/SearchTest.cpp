#include "app/formats/Json.h"
#include "app/formats/PresetFormat.h"
#include "gamecore/Catalog.h"
#include "gamecore/games/tetris/Modes.h"
#include "gamecore/games/tetris/Protocol.h"
#include "gamecore/games/tetris/ProtocolExpert.h"
#include "gamecore/games/tetris/ProtocolSeat.h"
#include "gamecore/games/tetris/SearchTerms.h"
#include "gamecore/games/tetris/search/Moves.h"
#include "tests/gamecore/games/tetris/Boards.h"
#include "tests/support/SourceTree.h"

#include <map>

namespace quarters::tetris {

namespace {

/// For each resting place, by its cells, the best spin that the game's own moves can give it.
using Landings = std::map<std::array<Cell, 4>, Spin>;

void addLanding(Landings& landings, const Target& target)
{
    std::array cells = target.piece.cells();
    std::ranges::sort(cells);
    landings[cells] = std::max(landings[cells], target.spin);
}

Landings landingsByTheGame(const Well& well, Shape shape, bool mayKick)
{
    Landings landings;
    std::vector<Piece> reached;
    const auto reach = [&](const Piece& piece, Spin spin) {
        if (!well.fits(piece))
            return;
        if (well.roomBelow(piece) == 0)
            addLanding(landings, {piece, spin});
        if (std::ranges::count(reached, piece) == 0)
            reached.push_back(piece);
    };
    reach(well.entering(shape), Spin::None);
    for (std::size_t next = 0; next != reached.size();) {
        const Piece piece = reached[next++];
        for (const Cell step : {Cell{-1, 0}, {1, 0}, {0, 1}})
            reach(piece.moved(step), Spin::None);
        for (const Turn turn : {Turn::Clockwise, Turn::Anticlockwise}) {
            if (const std::optional<Turned> result = turned(well, piece, turn, mayKick))
                reach(result->piece, spinOf(well, *result));
        }
    }
    return landings;
}

Well raggedWell(const Rules& rules, Random& random)
{
    Well well(rules.width, rules.height);
    const int top = random.between(0, rules.height - 1);
    for (int x = 0; x < rules.width; ++x) {
        for (int y = top + random.below(5); y < rules.height; ++y) {
            if (x != y % rules.width && random.chance(3, 5))
                well.fill({x, y}, Well::garbage);
        }
    }
    return well;
}

/// Each question may cost it that many looks at the clock.
MessageBot::Time countedTime(int looks)
{
    return {1, [looks, spent = 0]() mutable { return std::int64_t{1000} * spent++ / looks; }};
}

} // namespace

TEST_CASE("the search finds just the placements and spins that the buttons can reach")
{
    Random random(19);
    int spins = 0;
    for (int round = 0; round < 420; ++round) {
        const Rules rules{.width = random.between(4, search::maxWidth),
                          .height = random.between(6, 22),
                          .kicks = round % 5 != 0};
        const Well well = raggedWell(rules, random);
        const auto shape = round % 2 == 0 ? Shape::T : static_cast<Shape>(round % shapeCount);
        std::vector<search::Move> moves;
        search::findMoves(geometryOf(rules), fieldOf(well), static_cast<int>(shape), moves);
        Landings found;
        for (const search::Move move : moves) {
            const Target target = targetOf(move, rules.height);
            addLanding(found, target);
            spins += target.spin == Spin::None ? 0 : 1;
            if (target.spin != Spin::None)
                CHECK(!tapsTo(well, {well.entering(shape)}, target, rules.kicks).empty());
        }
        INFO(round);
        CHECK(found.size() == moves.size());
        CHECK((found == landingsByTheGame(well, shape, rules.kicks)));
    }
    CHECK(spins > 100);
}

TEST_CASE("the expert wins every shipped level")
{
    std::vector<Preset> levels;
    const Json campaign = parseJson(test::contentsOf(test::sourcePath("resources/packs/first/tetris.qpack")));
    for (const Json& level : campaign.at("levels"))
        levels.push_back(readPreset(compactJson(level.at("preset")), catalog()));
    for (const auto& file : test::filesBelow(test::sourcePath("resources/presets/tetris")))
        levels.push_back(readPreset(test::contentsOf(file), catalog()));
    for (const Preset& level : levels) {
        const Setup setup = Setup::of(definition(), level.rules, 1);
        if (setup.format().seats == 1 && !definition().rules.goalOf(level.rules).isEmpty())
            CHECK_MESSAGE(test::playedBy(setup, {"expert"}, 10 * ticksPerMinute).status().outcome
                              == Outcome::Won,
                          level.name);
    }
}

TEST_CASE("each computer player beats the one two below it in versus")
{
    const std::vector<std::string> kinds = definition().playerKeys();
    REQUIRE(kinds.size() == 10);
    for (std::size_t step = 2; step < kinds.size(); ++step)
        CHECK_MESSAGE(test::playedBy(presetSetup("Versus", {"roundsToWin=1"}), {kinds[step], kinds[step - 2]},
                                     ticksPerHour)
                              .status()
                              .outcome
                          == Outcome::Won,
                      kinds[step]);
}

TEST_CASE("sudden death ends a round even between two experts")
{
    CHECK(test::playedBy(presetSetup("Versus", {"roundsToWin=1", "suddenDeathSeconds=1"}),
                         {"expert", "expert"}, 2 * ticksPerMinute)
              .isOver());
}

TEST_CASE("the protocol names a piece by its centre, with y up")
{
    const Well well(10, 20);
    const auto cellsAt = [&](const char* shape, const char* orientation, int x, int y) {
        const Datum location = Datum()
                                   .with("type", Datum::of(shape))
                                   .with("orientation", Datum::of(orientation))
                                   .with("x", Datum::of(x))
                                   .with("y", Datum::of(y));
        const std::optional<Target> move
            = moveIn(Datum().with("location", location).with("spin", Datum::of("none")), well);
        return move ? std::pair(move->piece.left(), move->piece.right()) : std::pair(-1, -1);
    };
    CHECK(cellsAt("O", "north", 4, 0) == std::pair(4, 5));
    CHECK(cellsAt("O", "south", 4, 1) == std::pair(3, 4));
    CHECK(cellsAt("I", "north", 4, 0) == std::pair(3, 6));
    CHECK(cellsAt("I", "south", 4, 0) == std::pair(2, 5));
    CHECK(cellsAt("I", "east", 0, 2) == std::pair(0, 0));
    CHECK(cellsAt("I", "west", 0, 1) == std::pair(0, 0));
    CHECK(cellsAt("T", "north", 4, 1) == std::pair(-1, -1)); // In the air.
}

TEST_CASE("the protocol's two ends play a match of rounds, through holds and garbage")
{
    Match match(presetSetup("Versus", {"previews=1", "garbageDelayMs=0"}));
    Bots rival(match, {"", "master"});
    const auto seat = createProtocolSeat(match.setup().rules, 0);
    const auto expert = createProtocolExpert();
    seat->receive(*expert->greeting());
    std::map<std::string, int> sent;
    for (Input input; !match.isOver(); input.clear()) {
        do {
            seat->observe(match.game());
            for (const BotAdapter::Outgoing& outgoing : seat->takeOutgoing()) {
                ++sent[outgoing.message["type"].text];
                if (const std::optional<Datum> answer = expert->receive(outgoing.message, countedTime(1)))
                    seat->receive(*answer);
            }
        } while (seat->need() != BotAdapter::Need::Nothing);
        seat->act(match.game(), input);
        rival.act(match, input);
        match.step(input);
    }
    CHECK(sent["start"] == sent["stop"] + 1);
    CHECK(sent["start"] > match.status().level);
    CHECK(sent["play"] > 2 * sent["stop"]);
}

TEST_CASE("one who has counted the bag knows which shapes are left, but not their order")
{
    Match match = stillMatch();
    CHECK(gameOf(match).restOfTheBag().size() == 1);
    const Shape last = gameOf(match).restOfTheBag().front();
    tap(match, "hold");
    CHECK(gameOf(match).previews().back() == last);
    CHECK(gameOf(match).restOfTheBag().size() == shapeCount);
    CHECK(std::ranges::is_sorted(gameOf(match).restOfTheBag()));
}

} // namespace quarters::tetris
