#include "gamecore/games/tetris/ExpertPlayer.h"
#include "gamecore/games/tetris/PlacementRating.h"
#include "gamecore/games/tetris/Placements.h"
#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

/// Lets the expert play, and compares the well after every lock with the one that it aimed for.
Match playedOnTarget(const Setup& setup)
{
    Match match(setup);
    ExpertPlayer expert(0, 1);
    int misses = 0;
    while (!match.isOver()) {
        const Tetris& game = gameOf(match);
        Input input;
        Buttons buttons(0, input);
        expert.act(game, buttons);
        Well aimedFor = game.well();
        const std::int64_t locked = game.piecesLocked();
        match.step(input);
        if (game.piecesLocked() != locked) {
            aimedFor.lock(expert.target());
            misses += aimedFor.lettersFrom(0) == game.well().lettersFrom(0) ? 0 : 1;
        }
    }
    CHECK(misses == 0);
    return match;
}

} // namespace

TEST_CASE("the search finds each distinct placement once")
{
    const Well well(10, 20);
    Placements placements;
    for (const auto& [shape, count] :
         {std::pair{Shape::O, 9}, {Shape::I, 17}, {Shape::S, 17}, {Shape::T, 34}})
        CHECK(std::ssize(placements.find(well, well.entering(shape), {})) == count);
}

TEST_CASE("the search tucks under an overhang only if the player can")
{
    const Well well = wellOf({".....", ".....", "##...", "....."});
    const Piece tucked{Shape::L, 0, {0, 2}};
    Placements placements;
    const auto& simple = placements.find(well, well.entering(Shape::L), {.tucks = false});
    CHECK(std::ranges::find(simple, tucked, &Placement::piece) == simple.end());

    const auto& all = placements.find(well, well.entering(Shape::L), {});
    const auto found = std::ranges::find(all, tucked, &Placement::piece);
    REQUIRE(found != all.end());
    Piece piece = well.entering(Shape::L);
    for (const Key key : placements.routeTo(*found))
        piece = afterStep(well, piece, key, true);
    CHECK(piece == tucked);
}

TEST_CASE("the appraisal adds up the features")
{
    // The O clears its lower row, which leaves   .OO..
    //                                            ##.#.
    //                                            #.##.
    const Well well = wellOf({".....", ".....", "#..##", "##.#.", "#.##."});
    const int landing = 1263 * 7 / 2;
    const int rowTransitions = 922 * 6;
    const int holes = 2 * (1308 + 2404 + 2 * 1977) + 161 * 3;
    const int wells = 1049 * (1 + 1 + 1 + 3);
    CHECK(appraise(well, {Shape::O, 0, {1, 1}}, Aim::Survive)
          == 660 * 2 - landing - rowTransitions - holes - wells);
}

TEST_CASE("the expert wins Marathon, and every piece lands where it aimed")
{
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const Match match = playedOnTarget(presetSetup("Marathon", {}, seed));
        CHECK(match.status().outcome == Outcome::Won);
        CHECK(match.status().level == 15);
    }
}

TEST_CASE("the expert reaches its placements under harsh rules too")
{
    for (const Setup& setup :
         {presetSetup("Marathon", {"startLevel=19", "lockDelayMs=0"}),
          presetSetup("Retro", {"startLevel=30", "goalLines=150"}), presetSetup("Dig", {gravity("7")})})
        CHECK(playedOnTarget(setup).status().outcome == Outcome::Won);
}

TEST_CASE("the expert clears 2,000 lines with gravity off")
{
    const Match match
        = test::playedBy(presetSetup("Marathon", {gravity("0"), "goalLines=2000"}), {"expert"}, ticksPerHour);
    CHECK(match.status().outcome == Outcome::Won);
}

TEST_CASE("the casual player keeps a person's pace, clears lines, and loses")
{
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const Match match = test::playedBy(presetSetup("Marathon", {}, seed), {"casual"}, ticksPerHour);
        CHECK(match.status().outcome == Outcome::Lost);
        CHECK(shown(match, "lines") > 20);
        CHECK(shown(match, "pieces") < 2 * match.ticks() / ticksPerSecond);
    }
}

} // namespace quarters::tetris
