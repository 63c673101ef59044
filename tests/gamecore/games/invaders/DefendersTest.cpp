#include "tests/gamecore/games/invaders/Sky.h"

#include <doctest/doctest.h>

#include <bit>

namespace quarters::invaders {

namespace {

int pixelsOf(const Shield& shield)
{
    int lit = 0;
    for (const std::uint32_t row : shield.body().bitmap.rows)
        lit += std::popcount(row);
    return lit;
}

void bombNextCannon(Sky& sky)
{
    sky.runUntil<Cannon>(1);
    sky.add(Bomb(Bomb::Type::Plunger, {Cannon::leftmost, 170}));
    sky.runUntil<Cannon>(0);
    sky.run(); // The maker still met it in its last tick.
}

} // namespace

TEST_CASE("the cannon moves a pixel a tick, between its stops")
{
    Sky sky;
    sky.add(Cannon(0));
    sky.buttons().set(Key::Right, true);
    sky.run(10);
    CHECK(sky.first<Cannon>().body().center().x == Cannon::leftmost + 10);
    sky.run(300);
    CHECK(sky.first<Cannon>().body().center().x == Cannon::rightmost);
}

TEST_CASE("the cannon keeps one shot aloft, or as many as the rules allow")
{
    for (const int allowed : {1, 3}) {
        Sky sky({.shotCount = allowed});
        sky.add(Cannon(0));
        for (int press = 0; press < 10; ++press) {
            sky.buttons().tap(Key::Fire);
            sky.run(2);
        }
        CHECK(sky.count<Shot>() == allowed);
        sky.runUntil<Shot>(0);
        CHECK(sky.count<Explosion>() == allowed);
        CHECK(sky.first<Cannon>().shotsFired() == allowed);
    }
}

TEST_CASE("a press just before the cannon is ready is not lost")
{
    Sky sky;
    sky.add(Cannon(0), Shot({50, screen::ceiling + 3 * Shot::speed}));
    sky.buttons().tap(Key::Fire);
    sky.run(4);
    CHECK(sky.first<Cannon>().shotsFired() == 1);
}

TEST_CASE("a shot and a bomb destroy each other, and a bomb that misses bursts on the ground")
{
    Sky sky;
    sky.add(Shot({50, 150}), Bomb(Bomb::Type::Rolling, {50, 100}), Bomb(Bomb::Type::Squiggly, {60, 100}));
    CHECK(sky.runUntil<Shot>(0) < 12);
    CHECK(sky.count<Bomb>() == 1);
    sky.runUntil<Bomb>(0);
    CHECK(sky.count<Explosion>() == 1);
}

TEST_CASE("four shields stand where they did in 1978")
{
    for (int place = 0; place < 4; ++place)
        CHECK(areaOf(Shield(place, 4).body()) == Rect{32 + 45 * place, screen::shieldRow, 22, 16});
}

TEST_CASE("shots and bombs wear a shield away from their own side, until they get through")
{
    for (const bool fromBelow : {true, false}) {
        Sky sky;
        sky.add(Shield(0, 4));
        int stopped = 0;
        for (int before = 0; before != pixelsOf(sky.first<Shield>()) && stopped < 20; ++stopped) {
            before = pixelsOf(sky.first<Shield>());
            if (fromBelow)
                sky.add(Shot({43, 190}));
            else
                sky.add(Bomb(Bomb::Type::Rolling, {43, 150}));
            sky.run(60);
            if (stopped == 0)
                CHECK(sky.first<Shield>().body().bitmap.isLit(11, 0) == fromBelow);
        }
        CHECK(stopped > 3);
        CHECK(stopped < 10);
        CHECK(sky.first<Shield>().body().bitmap.isLit(2, 10));
    }
}

TEST_CASE("an invader wipes out what it walks over")
{
    Sky sky;
    const Invader invader(1, 0, 9);
    sky.add(Shield(0, 4), invader);
    CHECK(isLitWithin(sky.first<Shield>().body(), invader.body()));
    sky.run();
    CHECK(!isLitWithin(sky.first<Shield>().body(), invader.body()));
    CHECK(sky.count<Invader>() == 1);
}

TEST_CASE("a new wave renews the shields, if the rules say so")
{
    for (const bool renews : {true, false}) {
        Sky sky({.renewShields = renews});
        sky.add(Shield(0, 4), Invader(5, 0), Rack(1, sky.rules()), Shot({43, 190}));
        sky.run(20);
        CHECK(pixelsOf(sky.first<Shield>()) < pixelsOf(Shield(0, 4)));
        sky.add(Rack(2, sky.rules()));
        sky.run();
        CHECK((pixelsOf(sky.first<Shield>()) == pixelsOf(Shield(0, 4))) == renews);
    }
}

TEST_CASE("the cannon maker replaces a bombed cannon, and leaves a game over after the last")
{
    Sky sky({.lives = 2});
    sky.add(CannonMaker(0, 2));
    sky.run();
    sky.buttons().tap(Key::Fire);
    sky.run(60);
    bombNextCannon(sky);
    CHECK(sky.first<CannonMaker>().lives() == 1);
    CHECK(sky.runUntil<Cannon>(1) == CannonMaker::wreckedTicks + 1);
    CHECK(sky.first<Cannon>().shotsFired() == 1);
    bombNextCannon(sky);
    CHECK(sky.runUntil<GameOver>(1) == CannonMaker::wreckedTicks);
    CHECK(sky.game().status().outcome == Outcome::Lost);
}

TEST_CASE("there is one bonus life, at 1,500")
{
    Sky sky;
    sky.add(CannonMaker(0, 3), ScoreKeeper());
    for (const auto& [points, lives] : {std::pair(1490, 3), std::pair(10, 4), std::pair(5000, 4)}) {
        sky.add(Score(points));
        sky.run(2);
        CHECK(sky.first<CannonMaker>().lives() == lives);
    }
}

TEST_CASE("an invasion ends the game however many lives are left")
{
    Sky sky(withFormation({"#"}));
    sky.add(WaveMaker(sky.rules()), CannonMaker(0, 9));
    sky.runUntil<Invasion>(1);
    CHECK(sky.first<Invader>().body().y == screen::cannonRow);
    CHECK(sky.shows("They have landed!"));
    sky.runUntil<GameOver>(1);
    CHECK(sky.count<Cannon>() == 0);
    CHECK(sky.first<CannonMaker>().lives() == 0);
    CHECK(sky.game().status().outcome == Outcome::Lost);
}

TEST_CASE("the cannon maker waits for a signal to go")
{
    Sky sky;
    sky.add(CannonMaker(1, 3), Signal(1));
    CHECK(sky.shows("Player 2"));
    CHECK(sky.runUntil<Cannon>(1) == Signal::ticksShown + 1);
}

TEST_CASE("a cannon that meets the robot rolls and fires by itself, at any speed")
{
    for (const int speed : {1, 4}) {
        Sky sky({.cannonSpeed = speed});
        sky.add(Cannon(0), Robot());
        sky.run(1200);
        CHECK(sky.first<Cannon>().shotsFired() > 10);
        CHECK(sky.first<Cannon>().body().center().x > Cannon::leftmost);
    }
}

} // namespace quarters::invaders
