#include "gamecore/games/tetris/Effects.h"
#include "gamecore/match/Rest.h"
#include "tests/gamecore/games/tetris/Boards.h"

#include <algorithm>

namespace quarters::tetris {

namespace {

std::vector<LooseTile> movingTilesOf(const Match& match, TileShape shape)
{
    Frame frame;
    frame.showsMotion = true;
    match.draw(frame);
    std::erase_if(frame.tiles, [shape](const LooseTile& loose) { return loose.tile.shape != shape; });
    return frame.tiles;
}

} // namespace

TEST_CASE("a tetris, a spin, a long combo and a perfect clear each throw more sparks than the one before")
{
    int last = 0;
    for (const Clear& clear : {Clear{1}, Clear{3}, Clear{4}, Clear{2, Spin::Full},
                               Clear{.lines = 1, .combo = 5}, Clear{.lines = 2, .perfect = true}}) {
        Events events;
        celebrate(clear, std::vector(clear.lines, 10), Layout(Rules()), events);
        int sparks = 0;
        for (const Burst& burst : events.bursts)
            sparks += burst.sparks * burst.reach;
        CHECK(sparks > last);
        last = sparks;
    }
}

TEST_CASE("a hard drop shines for a tenth of a second")
{
    Match match = stillMatch();
    tap(match, "drop");
    CHECK(movingTilesOf(match, TileShape::Flash).size() > 4);
    play(match, 6);
    CHECK(movingTilesOf(match, TileShape::Flash).empty());
}

TEST_CASE("the rows over a clear fall from where they were, and the points rise")
{
    Match match = stillMatch({"width=4", "previews=0", "hold=false", "startPieces=IO",
                              startBoard({"#...", "###.", "###.", "###.", "###."})});
    tap(match, "rotate right drop");
    CHECK(match.lastEvents().gains.at(0).points == 800);
    const auto heightOfTheRest = [&] {
        int height = 0;
        for (const LooseTile& loose : movingTilesOf(match, TileShape::Block))
            height = std::max(height, -loose.shift.y);
        return height;
    };
    CHECK(heightOfTheRest() == 400);
    play(match, 5);
    CHECK(heightOfTheRest() == 300);
    play(match, 5);
    CHECK(heightOfTheRest() == 0);
}

TEST_CASE("the well warns, once aloud, when three quarters are full")
{
    Match match = stillMatch({"startPieces=IIO", startBoard(Words(14, "####.#####"))});
    CHECK(movingTilesOf(match, TileShape::Wall).empty());
    tap(match, "drop");
    CHECK(!movingTilesOf(match, TileShape::Wall).empty());
    CHECK(std::ranges::count(match.lastEvents().sounds, sounds::alarm) == 1);
    CHECK(match.game().mood(0).danger >= Mood::tense);
    tap(match, "drop");
    CHECK(std::ranges::count(match.lastEvents().sounds, sounds::alarm) == 0);
}

TEST_CASE("a match rests until the piece falls, the clock turns or a held key repeats")
{
    Match falling = stillMatch({gravity("500")});
    const int rest = ticksAtRest(falling, 100);
    const int top = gameOf(falling).piece().top();
    play(falling, rest);
    CHECK(gameOf(falling).piece().top() == top);
    play(falling, 1);
    CHECK(gameOf(falling).piece().top() == top + 1);

    Match still = stillMatch();
    CHECK(ticksAtRest(still, 100) == ticksPerSecond - 1);
    CHECK(ticksAtRest(still, 20) == 20);
    still.step({{0, static_cast<int>(Key::Left), true}});
    CHECK(ticksAtRest(still, 100) < 12);
}

} // namespace quarters::tetris
