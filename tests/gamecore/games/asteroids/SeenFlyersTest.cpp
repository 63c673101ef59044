#include "tests/gamecore/games/asteroids/Space.h"

#include <doctest/doctest.h>

#include <cstdlib>
#include <set>

namespace quarters::asteroids {

TEST_CASE("a missile splits a rock in two, and the smaller the rock the more it scores")
{
    for (const auto& [size, points] : {std::pair(3, 20), std::pair(2, 50), std::pair(1, 100)}) {
        Space space;
        space.add(Asteroid(static_cast<Asteroid::Size>(size), middle, {1, 0}), missileAt(middle),
                  ScoreKeeper(0));
        space.run(2);
        CHECK(space.score() == points);
        CHECK(space.count<Missile>() == 0);
        CHECK(space.count<Fragment>() > 0);
        CHECK(space.count<Asteroid>() == (size > 1 ? 2 : 0));
        for (const Asteroid& half : space.all<Asteroid>())
            CHECK(static_cast<int>(half.size()) == size - 1);
    }
}

TEST_CASE("a rock hit several times in one tick splits once, and scores once for the player")
{
    Space space;
    space.add(Asteroid(Asteroid::Size::Large, middle, {}), SaucerMissile(middle, {}), missileAt(middle),
              missileAt(middle));
    space.run();
    CHECK(space.count<Asteroid>() == 2);
    REQUIRE(space.count<Score>() == 1);
    CHECK(space.first<Score>().points() == 20);
}

TEST_CASE("one missile breaks one rock")
{
    Space space;
    space.add(smallRock(middle), smallRock(middle), missileAt(middle));
    space.run();
    CHECK(space.count<Asteroid>() == 1);
}

TEST_CASE("the fastest missile does not pass through the smallest rock, nor hit one beside its path")
{
    for (int start = 100; start < 180; start += 3) {
        Space space;
        space.add(smallRock(middle), smallRock({400, 415}), missileAt({start, 400}, {80, 0}));
        space.run(10);
        REQUIRE(space.count<Asteroid>() == 1);
        CHECK(space.first<Asteroid>().body().position == Vector{400, 415});
    }
}

TEST_CASE("the field wraps, for flight, for collisions and in the frame")
{
    Space space;
    space.add(smallRock({1279, 1}, {2, -3}));
    space.run();
    CHECK(space.first<Asteroid>().body().position == Vector{1, 798});
    CHECK(space.frame().wraps);
    space.add(missileAt({1276, 2}));
    space.run();
    CHECK(space.count<Asteroid>() == 0);
}

TEST_CASE("rocks pass through each other, and fragments harm nothing and fade")
{
    Space space;
    space.add(smallRock(middle), missileAt(middle));
    space.run();
    space.add(Ship(0, middle, space.rules()), smallRock({9, 9}), smallRock({9, 9}));
    CHECK(space.runUntil<Fragment>(0) <= ticksPerSecond);
    CHECK(space.count<Ship>() == 1);
    CHECK(space.count<Asteroid>() == 2);
}

TEST_CASE("ramming destroys both, and scores if the rules say so")
{
    for (const bool scores : {true, false}) {
        Space space({.rammingScores = scores});
        space.add(Ship(0, middle, space.rules()), smallRock(middle), ScoreKeeper(0));
        space.run(2);
        space.add(Ship(0, middle, space.rules()), Saucer(Saucer::Size::Large, middle, 1));
        space.run(2);
        CHECK(space.count<Ship>() + space.count<Asteroid>() + space.count<Saucer>() == 0);
        CHECK(space.score() == (scores ? 300 : 0));
        CHECK(space.events().shake > 0);
    }
}

TEST_CASE("a shielded ship and a rock pass through each other until the shield fades")
{
    Space space;
    space.add(Ship(0, middle, space.rules(), Ship::Arrival::Shielded), smallRock(middle));
    CHECK(space.runUntil<Asteroid>(0) == Ship::shieldTicks + 1);
    CHECK(space.count<Ship>() == 0);
}

TEST_CASE("the ship drops in from a larger size")
{
    Space space;
    space.add(Ship(0, middle, space.rules()));
    const int atFirst = space.frame().outlines.front().radius;
    space.run(30);
    CHECK(space.frame().outlines.front().radius == Ship::radius * unitsPerPixel);
    CHECK(atFirst > 3 * Ship::radius * unitsPerPixel);
}

TEST_CASE("the ship turns, thrusts up to its top speed, and is slowed by drag")
{
    Space space({.turnRate = 90, .thrust = 600, .topSpeed = 300});
    space.add(Ship(0, middle, space.rules()));
    space.buttons().set(Key::Right, true);
    space.run(60);
    CHECK(space.first<Ship>().heading().rounded(360) == 0);

    space.buttons().set(Key::Right, false);
    space.buttons().set(Key::Thrust, true);
    space.run(120);
    CHECK(space.first<Ship>().body().velocity.x.rounded(ticksPerSecond) == 300);
    CHECK(space.events().sustained.size() == 120);

    space.buttons().set(Key::Thrust, false);
    space.run(60);
    CHECK(space.first<Ship>().body().velocity.x.rounded(ticksPerSecond) == 201);
}

TEST_CASE("a ship obeys only its own seat")
{
    Space space;
    space.add(Ship(1, middle, space.rules()));
    space.buttons().tap(Key::Fire);
    space.run();
    CHECK(space.count<Missile>() == 0);
}

TEST_CASE("one missile a press, four aloft, three seconds of flight")
{
    Space space;
    space.add(Ship(0, middle, space.rules()));
    space.buttons().set(Key::Fire, true);
    space.run(20);
    CHECK(space.count<Missile>() == 1);
    CHECK(space.runUntil<Missile>(0) == 3 * ticksPerSecond - 20);

    space.buttons().set(Key::Fire, false);
    for (int press = 0; press < 6; ++press) {
        space.buttons().tap(Key::Fire);
        space.run();
    }
    CHECK(space.count<Missile>() == 4);
    CHECK(space.count<Ship>() == 1);
}

TEST_CASE("even the fastest missile hits a rock right at the ship's nose, and none behind it")
{
    Space space({.missileSpeed = 3000});
    space.add(Ship(0, middle, space.rules()), smallRock(middle + Vector{0, 28}),
              smallRock(middle - Vector{0, 28}));
    space.buttons().tap(Key::Fire);
    space.run(2);
    REQUIRE(space.count<Asteroid>() == 1);
    CHECK(space.first<Asteroid>().body().position.y > middle.y);
}

TEST_CASE("hyperspace moves the ship, and must recharge")
{
    const auto jumps = [](Space& space) {
        const Vector before = space.first<Ship>().body().position;
        space.buttons().tap(Key::Hyperspace);
        space.run();
        return space.first<Ship>().body().position != before;
    };
    Space space({.hyperspaceRisk = 0});
    space.add(Ship(0, middle, space.rules()));
    CHECK(jumps(space));
    space.run(5 * ticksPerSecond - 2);
    CHECK(!jumps(space));
    CHECK(jumps(space));

    for (const Rules& rules : {Rules{.hyperspace = false}, Rules{.hyperspaceStartsCharged = false}}) {
        Space grounded(rules);
        grounded.add(Ship(0, middle, rules));
        CHECK(!jumps(grounded));
    }
}

TEST_CASE("hyperspace can fail, but not among eighteen rocks")
{
    const auto failuresAmong = [](int rocks) {
        int failures = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            Space space({}, seed);
            space.add(Ship(0, middle, space.rules()));
            for (int rock = 0; rock < rocks; ++rock)
                space.add(smallRock({}));
            space.buttons().tap(Key::Hyperspace);
            space.run();
            failures += 1 - space.count<Ship>();
        }
        return failures;
    };
    CHECK(std::abs(failuresAmong(0) - 40) < 15);
    CHECK(failuresAmong(18) == 0);
}

TEST_CASE("saucers score 200 and 1,000 when shot, and nothing when they hit a rock")
{
    Space space;
    space.add(ScoreKeeper(0), Saucer(Saucer::Size::Large, middle, 1), missileAt(middle));
    space.run(2);
    CHECK(space.score() == 200);
    space.add(Saucer(Saucer::Size::Small, middle, 1), missileAt(middle));
    space.run(2);
    CHECK(space.score() == 1200);
    space.add(Saucer(Saucer::Size::Small, middle, 1), Asteroid(Asteroid::Size::Large, middle, {}));
    space.run(2);
    CHECK(space.score() == 1200);
    CHECK(space.count<Saucer>() == 0);
    CHECK(space.count<Asteroid>() == 2);
}

TEST_CASE("a saucer zig-zags across once, with at most two missiles aloft")
{
    Space space;
    space.add(Saucer(Saucer::Size::Large, {0, 400}, 1));
    std::set<Fixed> climbs;
    int mostAloft = 0;
    int ticks = 0;
    for (; space.count<Saucer>() > 0 && ticks < 1000; ++ticks) {
        climbs.insert(space.first<Saucer>().body().velocity.y);
        mostAloft = std::max(mostAloft, space.count<SaucerMissile>());
        space.run();
    }
    CHECK(ticks == 512);
    CHECK(climbs.size() > 1);
    CHECK(mostAloft == 2);
}

TEST_CASE("the small saucer aims ahead of a moving ship, across the edge if that is nearer")
{
    Space space({.thrust = 2000, .drag = 0, .topSpeed = 100});
    space.add(Ship(0, {1200, 400}, space.rules()), Saucer(Saucer::Size::Small, {0, 400}, 1));
    space.buttons().set(Key::Thrust, true);
    CHECK(space.runUntil<Ship>(0) < Saucer::reloadTicks + ticksPerSecond);
    CHECK(space.count<Saucer>() == 1);
}

TEST_CASE("a saucer's missile breaks a rock for nothing, and can be shot down")
{
    Space space;
    space.add(ScoreKeeper(0), SaucerMissile(middle, {}), smallRock(middle + Vector{50, 0}),
              SaucerMissile({9, 9}, {}), missileAt({60, 9}));
    space.run(20);
    CHECK(space.count<Asteroid>() + space.count<SaucerMissile>() + space.count<Missile>() == 0);
    CHECK(space.score() == 0);
}

} // namespace quarters::asteroids
