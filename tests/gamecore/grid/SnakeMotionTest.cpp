#include "gamecore/Catalog.h"
#include "tests/support/Matches.h"
#include "tests/support/SourceTree.h"

#include <doctest/doctest.h>

#include <cstdlib>

namespace quarters::test {

namespace {

Match snakeWith(std::vector<std::string> changes)
{
    changes.insert(
        changes.begin(),
        {"width=20", "height=9", "movesPerSecond=6", "startLength=8", R"(starts=[[9, 4, "right"]])"});
    return Match(setupOf(findGame(catalog(), "snake"), changes));
}

Frame movingFrameOf(const Match& match)
{
    Frame frame;
    frame.showsMotion = true;
    match.draw(frame);
    return frame;
}

std::vector<LooseTile> looseTiles(const Match& match, TileShape shape)
{
    std::vector<LooseTile> tiles = movingFrameOf(match).tiles;
    std::erase_if(tiles, [shape](const LooseTile& loose) { return loose.tile.shape != shape; });
    return tiles;
}

} // namespace

TEST_CASE("a head moves a little in every tick, round corners too")
{
    Match match = snakeWith({});
    play(match, 10);
    Point last = *movingFrameOf(match).seats[0].focus;
    for (int tick = 0; tick < 50; ++tick) {
        play(match, 1, tick == 15 ? "0 1 up" : "");
        const Point now = *movingFrameOf(match).seats[0].focus;
        CHECK(std::abs(now.x - last.x) + std::abs(now.y - last.y) == 1);
        last = now;
    }
    CHECK(last.y < 40);
}

TEST_CASE("a turn shows in the next frame, long before its move")
{
    Match match = snakeWith({});
    play(match, 12);
    play(match, 1, "0 1 up");
    CHECK(looseTiles(match, TileShape::Head).at(0).tile.facing == side::top);
    CHECK(shown<Cell>(match, "head") == Cell{10, 4});
}

TEST_CASE("over an edge the head shows on both sides")
{
    Match match = snakeWith({R"(starts=[[19, 4, "right"]])"});
    play(match, 14);
    const auto heads = looseTiles(match, TileShape::Head);
    REQUIRE(heads.size() == 2);
    CHECK(heads[0].shift == Point{50, 0});
    CHECK(heads[1].shift == Point{-50, 0});
}

TEST_CASE("a fruit goes into the head, down the body, and gives its points where it lay")
{
    Match match = snakeWith({drawing("walls", {"*", "", "", "", "..........*"})});
    play(match, 10);
    REQUIRE(match.lastEvents().gains.size() == 1);
    CHECK(match.lastEvents().gains[0].at == Point{105, 45});
    CHECK(match.lastEvents().gains[0].points == match.status().scores[0]);
    CHECK(looseTiles(match, TileShape::Fruit).size() == 1);
    play(match, 20);
    CHECK(looseTiles(match, TileShape::Fruit).empty());
    CHECK(looseTiles(match, TileShape::Lump).size() == 1);
    play(match, 50);
    CHECK(looseTiles(match, TileShape::Lump).empty());
}

TEST_CASE("a crash asks for a recoil of the head that is drawn")
{
    Match match = snakeWith({"wrap=false"});
    play(match, 500);
    REQUIRE(match.lastEvents().recoils.size() == 1);
    CHECK(match.lastEvents().recoils[0].way == Point{1, 0});
    CHECK(looseTiles(match, TileShape::Head).at(0).area.center() == match.lastEvents().recoils[0].at);
}

TEST_CASE("motion leaves nothing behind on a board that carries over")
{
    for (const GameDefinition* game : catalog()) {
        for (const Preset& preset : shippedPresets(*game)) {
            INFO(preset.name);
            Match match(Setup::of(*game, preset.rules, 1));
            Random random(1);
            Frame kept = movingFrameOf(match);
            while (match.ticks() < 200 && !match.isOver()) {
                match.step(randomInput(match, random));
                match.draw(kept);
            }
            const TileBoard fresh = movingFrameOf(match).board;
            int differences = 0;
            for (int index = 0; index < fresh.columns() * fresh.rows(); ++index) {
                const Cell cell{index % fresh.columns(), index / fresh.columns()};
                differences += kept.board.at(cell) != fresh.at(cell) ? 1 : 0;
            }
            CHECK(differences == 0);
        }
    }
}

} // namespace quarters::test
