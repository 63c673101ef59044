// What every game declares about the board of its layers.
#include "gamecore/logic/Board.h"
#include "gamecore/Catalog.h"
#include "gamecore/match/Match.h"
#include "tests/support/Matches.h"

#include <doctest/doctest.h>

namespace quarters::test {

TEST_CASE("a game's board names its symbols, and says where a thing is drawn")
{
    for (const GameDefinition* game : catalog()) {
        INFO(game->id);
        const logic::Board& board = *game->board;
        for (const logic::BuiltInKind& kind : board.vocabulary->kinds) {
            for (const char symbol : kind.symbols)
                CHECK(Rule{.palette = board.palette}.symbols().find(symbol) != std::string::npos);
        }

        const Setup setup = setupOf(
            *game,
            {R"(kinds=[{"name": "pad", "symbol": "p"}])", R"(layers=[{"name": "a", "rows": ["..p"]}])"});
        const auto program = board.programOf(setup.rules);
        CHECK(program->boardSize == board.sizeIn(setup.rules));
        Frame frame;
        Match(setup).draw(frame);
        const Cell cell = program->layers.front().things.front().cell;
        const int side = board.cellSizeInFrame;
        REQUIRE(frame.things.size() == 1);
        CHECK(frame.things.front().area
              == (side > 0 ? Rect{cell.x * side, cell.y * side, side, side} : frame.board.areaOf(cell)));
    }
}

TEST_CASE("a board's picture of the start has the player where the game puts it")
{
    for (const GameDefinition* game : catalog()) {
        INFO(game->id);
        if (game->board->drawStart == nullptr)
            continue;
        Frame start;
        game->board->drawStart(game->rules.defaults(), start);
        Match match(setupOf(*game));
        play(match, game->showcase.opening);
        Frame played;
        match.draw(played);
        CHECK(start.panels == played.panels);
        REQUIRE(start.viewOf(0).focus);
        CHECK(start.viewOf(0).focus == played.viewOf(0).focus);
    }
}

} // namespace quarters::test
