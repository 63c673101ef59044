#include "tests/gamecore/games/tetris/Boards.h"

namespace quarters::tetris {

namespace {

std::int64_t pointsFor(Scoring scoring, Clear clear, int level = 1)
{
    Scorer scorer(scoring);
    scorer.award(clear, level);
    return scorer.score();
}

/// What the last clear earns, with a piece that clears nothing before each to keep combos out.
std::int64_t pointsAfter(const std::vector<Clear>& clears)
{
    Scorer scorer(Scoring::Modern);
    Clear last;
    for (const Clear& clear : clears) {
        scorer.award({}, 1);
        last = scorer.award(clear, 1);
    }
    return last.points;
}

} // namespace

TEST_CASE("modern scoring pays each kind of clear, times the level")
{
    const std::vector<std::pair<Clear, int>> table{
        {{0}, 0},
        {{1}, 100},
        {{2}, 300},
        {{3}, 500},
        {{4}, 800},
        {{0, Spin::Mini}, 100},
        {{1, Spin::Mini}, 200},
        {{2, Spin::Mini}, 400},
        {{0, Spin::Full}, 400},
        {{1, Spin::Full}, 800},
        {{2, Spin::Full}, 1200},
        {{3, Spin::Full}, 1600},
        {{1, Spin::None, true}, 100 + 800},
        {{2, Spin::None, true}, 300 + 1200},
        {{3, Spin::None, true}, 500 + 1800},
        {{4, Spin::None, true}, 800 + 2000},
    };
    for (const auto& [clear, points] : table) {
        CHECK(pointsFor(Scoring::Modern, clear) == points);
        CHECK(pointsFor(Scoring::Modern, clear, 7) == 7 * points);
    }
}

TEST_CASE("back-to-back adds half, and only a plain clear of up to three lines breaks it")
{
    CHECK(pointsAfter({{4}, {4}}) == 1200);
    CHECK(pointsAfter({{4}, {2, Spin::Full}}) == 1800);
    CHECK(pointsAfter({{1, Spin::Full}, {1, Spin::Mini}}) == 300);
    CHECK(pointsAfter({{4}, {0, Spin::Full}, {4}}) == 1200);
    CHECK(pointsAfter({{4}, {0, Spin::Full}}) == 400);
    CHECK(pointsAfter({{0, Spin::Full}, {4}}) == 800);
    CHECK(pointsAfter({{4}, {3}, {4}}) == 800);
    CHECK(pointsAfter({{4}, {4, Spin::None, true}}) == 1200 + 3200);
}

TEST_CASE("a combo counts from the second piece in a row that clears")
{
    Scorer scorer(Scoring::Modern);
    CHECK(scorer.award({1}, 2).points == 2 * 100);
    CHECK(scorer.award({1}, 2).points == 2 * (100 + 50));
    CHECK(scorer.award({2}, 2).points == 2 * (300 + 100));
    scorer.award({0}, 2);
    CHECK(scorer.award({1}, 2).points == 2 * 100);
}

TEST_CASE("flat and NES scoring pay for lines alone")
{
    constexpr std::array nes{0, 40, 100, 300, 1200};
    for (int lines = 0; lines <= 4; ++lines) {
        const Clear fancy{lines, Spin::Full, true};
        CHECK(pointsFor(Scoring::Flat, fancy, 3) == 100 * lines);
        CHECK(pointsFor(Scoring::Nes, fancy, 3) == 3 * nes[lines]);
    }
}

TEST_CASE("drops score by the row, whatever the level")
{
    for (const auto& [scoring, points] : {std::pair{"modern", 4 + 2 * 15}, {"nes", 4}, {"flat", 0}}) {
        Match match(test::setupOf(definition(), {std::string("scoring=") + scoring, "startLevel=2"}));
        tap(match, "down*4 drop");
        CHECK(match.status().scores[0] == points);
    }
}

TEST_CASE("a clear is paid at the level before it, and a perfect one with its bonus")
{
    Match match = stillMatch({"width=4", "height=4", "startPieces=II",
                              R"(speedLevels=[{"from":0,"msPerRow":0},{"from":1,"msPerRow":0}])"});
    tap(match, "drop");
    CHECK(match.status().scores[0] == 6 + 900);
    tap(match, "drop");
    CHECK(match.status().scores[0] == 6 + 900 + 6 + 2 * (900 + 50));
}

TEST_CASE("a T-spin counts only if the turn was the last thing that the piece did")
{
    Match match
        = stillMatch({"width=5", "height=5", "startPieces=T", startBoard({"##...", "#...#", "##.##"})});
    SUBCASE("turned into the slot, then pushed in vain")
    {
        tap(match, "rotate down*3 rotate left down drop");
        CHECK(gameOf(match).afterglow().clear.points == 1200);
    }
    SUBCASE("turned in the air and dropped between three corners")
    {
        match = stillMatch({"width=4", "height=6", "startPieces=T", startBoard({".###"})});
        tap(match, "rotate left drop");
        CHECK(gameOf(match).afterglow().clear.points == 100);
    }
    SUBCASE("kicked into the same place")
    {
        match = stillMatch({"width=4", "height=6", "startPieces=T", startBoard({".###"})});
        tap(match, "down*4 rotate drop");
        CHECK(gameOf(match).afterglow().clear.spin == Spin::Mini);
        CHECK(gameOf(match).afterglow().clear.points == 200);
    }
}

} // namespace quarters::tetris
