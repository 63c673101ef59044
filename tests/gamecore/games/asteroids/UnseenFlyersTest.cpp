#include "tests/gamecore/games/asteroids/Space.h"

#include <doctest/doctest.h>

namespace quarters::asteroids {

namespace {

/// Waits for a ship, and wrecks it on a small rock worth 100.
void wreckNextShip(Space& space)
{
    space.runUntil<Ship>(1);
    space.add(smallRock(middle));
    space.runUntil<Ship>(0);
    space.run(); // The maker still met it in its last tick.
}

} // namespace

TEST_CASE("the wave maker sends 4, 6, 8, 10 and then always 11 rocks, each after a pause")
{
    Space space;
    space.add(WaveMaker(space.rules()));
    space.run();
    for (const int rocks : {4, 6, 8, 10, 11, 11}) {
        CHECK(space.count<Asteroid>() == rocks);
        space.run(2 * WaveMaker::pauseTicks);
        CHECK(space.count<Asteroid>() == rocks);

        Space cleared;
        cleared.add(space.first<WaveMaker>());
        cleared.run(WaveMaker::pauseTicks - 2);
        CHECK(cleared.count<Asteroid>() == 0);
        cleared.run();
        space = cleared;
    }
    CHECK(space.first<WaveMaker>().wave() == 7);
}

TEST_CASE("a wave follows its row, and keeps clear of a ship at the edge")
{
    Space space({.waves = {{4}, {.rocks = 300, .speed = 120, .size = 2}}, .startWave = 2});
    space.add(WaveMaker(space.rules()), Ship(0, {5, 790}, space.rules()));
    space.run();
    CHECK(space.count<Asteroid>() == 300);
    for (const Asteroid& rock : space.all<Asteroid>()) {
        CHECK(rock.size() == Asteroid::Size::Medium);
        CHECK(rock.body().velocity.length().rounded(ticksPerSecond) == 120);
        CHECK(!space.rules().field().offset({5, 790}, rock.body().position).isWithin(200));
    }
}

TEST_CASE("a wave without rocks lasts twenty seconds")
{
    Space space({.waves = {{0}, {3}}});
    space.add(WaveMaker(space.rules()));
    CHECK(space.runUntil<Asteroid>(3) == WaveMaker::rocklessWaveTicks + 1);
}

TEST_CASE("the ship maker waits for a safe centre, and after three more seconds sends a shielded ship")
{
    constexpr int usualWait = ShipMaker::wreckedTicks + ShipMaker::readyTicks;
    Space space;
    space.add(ShipMaker(space.rules()));
    wreckNextShip(space);

    SUBCASE("nothing near")
    {
        space.add(smallRock({100, 100}));
        CHECK(space.runUntil<Ship>(1) == usualWait);
        CHECK(!space.first<Ship>().isShielded());
    }
    SUBCASE("a rock on its way through")
    {
        space.add(smallRock(middle - Vector{400, 0}, {2, 0}));
        space.runUntil<Ship>(1);
        CHECK(space.first<Asteroid>().body().position.x > middle.x + 50);
        CHECK(!space.first<Ship>().isShielded());
    }
    SUBCASE("a rock that stays")
    {
        space.add(smallRock(middle));
        CHECK(space.runUntil<Ship>(1) == usualWait + 3 * ticksPerSecond);
        CHECK(space.first<Ship>().isShielded());
    }
    SUBCASE("a saucer")
    {
        space.add(Saucer(Saucer::Size::Large, {}, 1));
        space.runUntil<Ship>(1);
        CHECK(space.first<Ship>().isShielded());
    }
}

TEST_CASE("with a limit, the next ship comes in time whatever is about, and shielded only if need be")
{
    for (const int players : {1, 2}) {
        for (const int seconds : {1, 2, 4}) {
            for (const bool isSafe : {true, false}) {
                CAPTURE(players);
                CAPTURE(seconds);
                CAPTURE(isSafe);
                Space space({.players = players, .nextShipSeconds = seconds});
                space.add(ShipMaker(space.rules()));
                wreckNextShip(space);
                space.add(smallRock(isSafe ? Vector{100, 100} : middle), missileAt({0, 9}, {1, 0}, 300));
                CHECK(1 + space.runUntil<Ship>(1) <= seconds * ticksPerSecond);
                CHECK(space.first<Ship>().isShielded() != isSafe);
                CHECK(space.first<Ship>().seat() == players - 1);
                CHECK(space.count<Missile>() == 0); // Or it would score for the next player.
            }
        }
    }
}

TEST_CASE("the last ship leaves a game over, and the last hit's points count")
{
    Space space({.lives = 2});
    space.add(ShipMaker(space.rules()), ScoreKeeper(0));
    wreckNextShip(space);
    wreckNextShip(space);
    CHECK(!space.game().status().isOver());
    CHECK(space.runUntil<GameOver>(1) == ShipMaker::wreckedTicks);
    CHECK(space.game().status().outcome == Outcome::Lost);
    CHECK(space.score() == 200);
    CHECK(!space.shows("Game over"));
}

TEST_CASE("a missile that lands after the last ship is gone can still earn another")
{
    Space space({.lives = 1, .freeShipScore = 200});
    space.add(ShipMaker(space.rules()), ScoreKeeper(0));
    wreckNextShip(space);
    space.add(missileAt({0, 9}, {1, 0}), smallRock({193, 9}));
    space.runUntil<Ship>(1);
    CHECK(space.count<Ship>() == 1);
    CHECK(space.count<GameOver>() == 0);
}

TEST_CASE("every free-ship score earns a ship, which the score keeper shows")
{
    Space space({.lives = 2, .freeShipScore = 1000});
    space.add(ShipMaker(space.rules()), ScoreKeeper(0), Score(999));
    space.run(3);
    const auto hulls = [&] {
        constexpr int expectedShip = 1; // It is shown in the middle of the field.
        return std::ranges::count(space.frame().outlines, colorOfSeat(0), &Outline::color) - expectedShip;
    };
    CHECK(hulls() == 2);
    space.add(Score(1001));
    space.run(3);
    CHECK(hulls() == 4);
    space.add(Score(20'000));
    space.run(3);
    CHECK(space.shows("24"));

    Space mean({.freeShipScore = 0});
    mean.add(ShipMaker(mean.rules()), ScoreKeeper(0), Score(50'000));
    mean.run(3);
    CHECK(mean.first<ShipMaker>().ships(0) == 4);
}

TEST_CASE("the ships left are shown in flight, since an upright hull reads as a letter")
{
    Space space;
    space.add(ScoreKeeper(0, 1));
    const std::vector<Outline> ship = space.frame().outlines;
    REQUIRE(ship.size() == 2);
    CHECK(ship[0].shape.data() == hullShape.data());
    CHECK(ship[0].angle % (Outline::fullTurn / 4) != 0);
    CHECK(ship[1].shape.data() == flameShape.data());
    CHECK(ship[1].angle == ship[0].angle);
}

TEST_CASE("two players alternate, a signal tells the keepers, and the survivor plays on")
{
    Space space({.lives = 1, .players = 2, .freeShipScore = 1000});
    space.add(ShipMaker(space.rules()), ScoreKeeper(0), ScoreKeeper(1));
    wreckNextShip(space);
    space.runUntil<Signal>(1);
    CHECK(space.shows("Player 2"));
    space.run();
    space.add(Score(1000));
    for (int turn = 0; turn < 2; ++turn) {
        space.runUntil<Ship>(1);
        CHECK(space.first<Ship>().seat() == 1);
        wreckNextShip(space);
    }
    space.runUntil<GameOver>(1);
    CHECK(space.score(0) == 100);
    CHECK(space.score(1) == 1200);
    CHECK(space.game().status().outcome == Outcome::Lost);
}

TEST_CASE("the saucer maker sends one after seven seconds without, from each side in turn")
{
    Space space;
    space.add(SaucerMaker(space.rules()), ScoreKeeper(0));
    CHECK(space.runUntil<Saucer>(1) == 7 * ticksPerSecond);
    CHECK(space.first<Saucer>().size() == Saucer::Size::Large);
    CHECK(space.first<Saucer>().body().velocity.x > 0);

    space.add(Score(space.rules().smallSaucerScore));
    space.runUntil<Saucer>(0);
    CHECK(space.runUntil<Saucer>(1) == 7 * ticksPerSecond - 2);
    CHECK(space.first<Saucer>().size() == Saucer::Size::Small);
    CHECK(space.first<Saucer>().body().velocity.x < 0);
}

TEST_CASE("a saucer never appears on top of a ship at the edge")
{
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        Space space({.waves = {{.saucerEvery = 1}}}, seed);
        space.add(SaucerMaker(space.rules()), Ship(0, {0, 300}, space.rules()));
        space.runUntil<Saucer>(1);
        CHECK(abs(space.first<Saucer>().body().position.y - 300) >= 100);
    }
}

TEST_CASE("the saucer maker follows the wave maker's wave")
{
    Space space({.waves = {{.rocks = 0, .saucerEvery = 0}, {.rocks = 0, .saucerEvery = 10}}});
    space.add(SaucerMaker(space.rules()), WaveMaker(space.rules()));
    CHECK(space.runUntil<Saucer>(1) == WaveMaker::rocklessWaveTicks + 1 + ticksPerSecond);
}

TEST_CASE("the thumper beats only for a ship among rocks, with two notes that quicken")
{
    Space space;
    const auto beatsIn = [&](int seconds) {
        space.events().clear();
        space.run(seconds * ticksPerSecond);
        return std::ssize(space.events().sounds);
    };
    space.add(Thumper(), smallRock({}));
    CHECK(beatsIn(2) == 0);
    space.add(Ship(0, middle, space.rules()));
    CHECK(beatsIn(2) == 4);
    CHECK(space.events().sounds[0] != space.events().sounds[1]);
    beatsIn(50);
    CHECK(beatsIn(2) == 15);
}

} // namespace quarters::asteroids
