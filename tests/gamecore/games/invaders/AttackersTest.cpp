#include "tests/gamecore/games/invaders/Sky.h"

#include <doctest/doctest.h>

#include <set>

namespace quarters::invaders {

namespace {

Rect bodyOfRank(const Sky& sky, int rank)
{
    return std::ranges::find(sky.all<Invader>(), rank, &Invader::rank)->body();
}

/// The bombs dropped in that many ticks, as they were at first. The cannon is replaced when it is hit.
std::vector<Bomb> bombsDropped(Sky& sky, int ticks)
{
    std::vector<Bomb> bombs;
    for (int tick = 0; tick < ticks; ++tick) {
        if (sky.count<Cannon>() == 0)
            sky.add(Cannon(0, 0, 96));
        sky.run();
        std::set<Bomb::Type> types;
        for (const Bomb& bomb : sky.all<Bomb>()) {
            REQUIRE(types.insert(bomb.type()).second);
            if (bomb.steps() == 0 && bomb.body().y % Rack::dropHeight == 0)
                bombs.push_back(bomb);
        }
    }
    return bombs;
}

/// The full rack stands still, so that a bomb's x gives away its column.
Sky bombing(int score, int fireRate = 100)
{
    Sky sky({.waves = {{.speed = 0, .fireRate = fireRate}}});
    sky.add(WaveMaker(sky.rules()), Bomber(), ScoreKeeper(), Score(score));
    return sky;
}

std::vector<int> columnsOf(const std::vector<Bomb>& bombs, Bomb::Type type, std::size_t count)
{
    std::vector<int> columns;
    for (const Bomb& bomb : bombs) {
        if (bomb.type() == type && columns.size() < count)
            columns.push_back((bomb.body().center().x - 24) / Invader::pitch + 1);
    }
    return columns;
}

} // namespace

TEST_CASE("the rack covers as much more or less ground as rackSpeed says")
{
    for (const int percent : {0, 25, 100, 150, 300}) {
        Sky sky = marching({.formation = CellGrid::fromRows({"##"}), .rackSpeed = percent});
        const int before = bodyOfRank(sky, sky.all<Invader>().front().rank()).x;
        sky.run(40);
        const int moved = bodyOfRank(sky, sky.all<Invader>().front().rank()).x - before;
        CHECK(std::abs(moved - 40 * percent / 100) <= 2 * percent / 100 + 1);
    }
}

TEST_CASE("the rack ripples: one invader a tick, left to right, the bottom row first")
{
    Sky sky = marching();
    REQUIRE(sky.count<Invader>() == 55);
    for (int rank = 0; rank < 55; ++rank) {
        const int before = bodyOfRank(sky, rank).x;
        sky.run();
        CHECK(bodyOfRank(sky, rank).x == before + 2);
    }
    CHECK(bodyOfRank(sky, 0) == Rect{28, 104, 12, 8});
}

TEST_CASE("the fewer invaders, the faster they go, and the last runs faster to the right")
{
    const auto distanceIn20Ticks = [](const std::string& row) {
        Sky sky = marching(withFormation({row}));
        sky.run(20);
        return bodyOfRank(sky, 0).x - Invader(0, 0).body().x;
    };
    CHECK(distanceIn20Ticks("##########") == 4);
    CHECK(distanceIn20Ticks("##") == 20);
    CHECK(distanceIn20Ticks("#") == 60);
}

TEST_CASE("the rack turns and drops where its living members reach the edge")
{
    for (const bool losesItsFlank : {false, true}) {
        Sky sky = marching(withFormation({"##........#"}));
        if (losesItsFlank)
            sky.add(shotAt(bodyOfRank(sky, 10)));
        int furthest = 0;
        for (int tick = 0; tick < 500 && bodyOfRank(sky, 0).y == screen::firstRackRow; ++tick) {
            furthest = bodyOfRank(sky, 0).x;
            sky.run();
        }
        CHECK(furthest == (losesItsFlank ? 186 : 42));
        CHECK(bodyOfRank(sky, 0) == Rect{furthest - 2, screen::firstRackRow + 8, 12, 8});
    }
}

TEST_CASE("the rack stands still without a cannon, and for sixteen ticks after a kill")
{
    Sky idle;
    idle.add(WaveMaker(idle.rules()));
    idle.run(100);
    CHECK(bodyOfRank(idle, 0) == Invader(0, 0).body());

    Sky sky = marching();
    sky.add(shotAt(bodyOfRank(sky, 10)));
    sky.run(1 + 16);
    CHECK(sky.count<Explosion>() == 0);
    CHECK(bodyOfRank(sky, 1) == Invader(1, 0).body());
    sky.run();
    CHECK(bodyOfRank(sky, 1) != Invader(1, 0).body());
}

TEST_CASE("invaders score 10, 10, 20, 20 and 30 from the bottom row up, once however often hit")
{
    constexpr std::array points{10, 10, 20, 20, 30};
    for (int row = 0; row < 5; ++row) {
        Sky sky;
        const Invader invader(3, row);
        sky.add(invader, shotAt(invader.body()), shotAt(invader.body()), ScoreKeeper());
        sky.run(3);
        CHECK(sky.score() == points[row]);
        CHECK(sky.count<Invader>() == 0);
        CHECK(sky.count<Explosion>() == 1);
    }
}

TEST_CASE("later waves start lower, and after the ninth they go round from the second")
{
    constexpr std::array heightsOf1978{120, 96, 80, 72, 72, 72, 64, 64, 64, 96, 80};
    for (int wave = 1; wave <= std::ssize(heightsOf1978); ++wave)
        CHECK(bodyOfRank(marching({.startWave = wave}), 0).y
              == screen::firstRackRow + 120 - heightsOf1978[wave - 1]);
}

TEST_CASE("the wave maker lines up the next wave after the last invader falls")
{
    Sky sky = marching(withFormation({"#"}));
    sky.add(shotAt(bodyOfRank(sky, 0)));
    sky.run();
    CHECK(sky.count<Rack>() == 0);
    CHECK(sky.runUntil<Invader>(1) == WaveMaker::pauseTicks);
    CHECK(sky.first<Rack>().wave() == 2);
}

TEST_CASE("the rolling bomb is aimed, and the other two follow their lists, from the lowest invader")
{
    Sky sky = bombing(3100);
    const auto bombs = bombsDropped(sky, 2500);
    CHECK(columnsOf(bombs, Bomb::Type::Rolling, 3) == std::vector{5, 5, 5});
    CHECK(columnsOf(bombs, Bomb::Type::Plunger, 7) == std::vector{1, 7, 1, 1, 1, 4, 11});
    CHECK(columnsOf(bombs, Bomb::Type::Squiggly, 7) == std::vector{11, 1, 6, 3, 1, 1, 11});
    CHECK(std::ranges::all_of(bombs,
                              [](const Bomb& bomb) { return bomb.body().y == screen::firstRackRow + 8; }));
}

TEST_CASE("bombs come more often as the score and the wave's fire rate rise")
{
    const auto bombsAt = [](int score, int fireRate) {
        Sky sky = bombing(score, fireRate);
        return bombsDropped(sky, 1500).size();
    };
    CHECK(bombsAt(0, 0) == 0);
    CHECK(bombsAt(0, 100) < bombsAt(3100, 100));
    CHECK(bombsAt(0, 100) < bombsAt(0, 400));
    CHECK(Bomber::stepsBetweenBombs(299) == 48);
    CHECK(Bomber::stepsBetweenBombs(300) == 16);
    CHECK(Bomber::stepsBetweenBombs(3099) == 8);
}

TEST_CASE("a lone invader drops faster bombs but no plunger, and no squiggly one flies with the saucer")
{
    Sky sky({.waves = {{.speed = 0}}, .formation = CellGrid::fromRows({"#"})});
    sky.add(WaveMaker(sky.rules()), Bomber(), Saucer(1));
    CHECK(bombsDropped(sky, 300).empty());
    const auto bombs = bombsDropped(sky, 600);
    REQUIRE(!bombs.empty());
    CHECK(columnsOf(bombs, Bomb::Type::Plunger, 1).empty());
    CHECK(bombs[0].bodyIn(3).y - bombs[0].body().y == 5);
}

TEST_CASE("the saucer's worth follows the count of shots, and shows where it was hit")
{
    for (const auto& [earlier, points] :
         {std::pair(0, 100), std::pair(1, 50), std::pair(8, 300), std::pair(23, 300)}) {
        Sky sky;
        sky.add(Saucer(1), shotAt(Saucer(1).body(), earlier), ScoreKeeper());
        sky.run(2);
        CHECK(sky.score() == points);
        CHECK(sky.shows(std::to_string(points)));
        CHECK(sky.runUntil<Bounty>(0) < 2 * ticksPerSecond);
    }
}

TEST_CASE("the saucer comes every 1,536 ticks, from the right after an even count of shots")
{
    for (const int shots : {2, 3}) {
        Sky sky({.waves = {{.drop = 1, .speed = 0}}});
        sky.add(WaveMaker(sky.rules()), Cannon(0, shots), SaucerMaker());
        CHECK(sky.runUntil<Saucer>(1) == 1536);
        CHECK(sky.first<Saucer>().body().x == (shots == 2 ? 208 : 0));
        CHECK(sky.runUntil<Saucer>(0) == 314);
    }
}

TEST_CASE("no saucer comes before the rack has dropped, or with fewer than eight invaders")
{
    const auto comes = [](int drop, const std::string& row) {
        Sky sky = marching({.waves = {{.drop = drop, .speed = 0, .saucerEvery = 1}},
                            .formation = CellGrid::fromRows({row})});
        sky.add(SaucerMaker());
        return sky.runUntil<Saucer>(1, 100) < 100;
    };
    CHECK(comes(1, "########"));
    CHECK(!comes(0, "########"));
    CHECK(!comes(1, "#######"));
}

TEST_CASE("the drummer plays four notes in turn, faster for a thinner rack")
{
    Sky full = marching();
    full.add(Drummer());
    full.run(4 * 52 + 1);
    const auto& notes = Drummer::notes;
    CHECK(full.events().sounds == std::vector{notes[0], notes[1], notes[2], notes[3], notes[0]});

    Sky thin = marching(withFormation({"#"}));
    thin.add(Drummer());
    thin.run(50);
    CHECK(thin.events().sounds.size() == 10);
}

} // namespace quarters::invaders
