// What the mix costs against the number of rocks, how fast both of its games run with no window, and
// how often their experts pass wave 3. Times are CPU time.
#include "gamecore/games/asteroids/Asteroids.h"
#include "gamecore/games/asteroids/Definition.h"
#include "gamecore/games/invaders/Definition.h"
#include "gamecore/match/Lineup.h"

#include <ctime>
#include <iomanip>
#include <iostream>

namespace {

using namespace quarters;

constexpr double microsecondsPerFrame = 1e6 / ticksPerSecond;

double cpuMicroseconds()
{
    return 1e6 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

Match matchOf(const GameDefinition& game, std::uint64_t seed)
{
    return Match(Setup::of(game, game.rules.defaults(), seed));
}

void playWhile(Match& match, const std::string& player, const auto& goesOn)
{
    Bots bots(match, {player});
    Input input;
    while (!match.isOver() && goesOn()) {
        input.clear();
        bots.act(match, input);
        match.step(input);
    }
}

/// A game among that many rocks, whose ship spins and fires as fast as it can.
void measureRocks(int rocks, asteroids::Asteroid::Size size, int missiles)
{
    using namespace asteroids;
    Mix mix({.waves = {{.rocks = 0}, {}}, .missileCount = missiles}, 1);
    coin::quarter(mix);
    Random random(1);
    for (int rock = 0; rock < rocks; ++rock) {
        const Vector edge{random.below(mix.rules().width), 0};
        mix.add(Asteroid::adrift(size, edge, perTick(100), random));
    }
    Asteroids start(mix);
    Events events;
    for (int tick = 0; tick < ShipMaker::readyTicks; ++tick)
        start.step({{0, static_cast<int>(Key::Right), true}}, events);

    constexpr int ticks = 90;
    const int rounds = 40'000 / rocks;
    const Input trigger{{0, static_cast<int>(Key::Fire), true}, {0, static_cast<int>(Key::Fire), false}};
    const double began = cpuMicroseconds();
    for (int round = 0; round < rounds; ++round) {
        Asteroids game = start;
        for (int tick = 0; tick < ticks; ++tick) {
            events.clear();
            game.step(trigger, events);
        }
    }
    const double each = (cpuMicroseconds() - began) / (rounds * ticks);
    std::cout << rocks << " rocks, " << missiles << " missiles: " << each << " µs a tick, "
              << 100 * each / microsecondsPerFrame << "% of a frame\n";
}

void measurePlayers(const GameDefinition& game)
{
    constexpr int games = 100;
    Ticks ticks = 0;
    const double began = cpuMicroseconds();
    for (int seed = 1; seed <= games; ++seed) {
        Match match = matchOf(game, seed);
        playWhile(match, "casual", [] { return true; });
        ticks += match.ticks();
    }
    const double speed = static_cast<double>(ticks) * microsecondsPerFrame / (cpuMicroseconds() - began);
    std::cout << game.id << ", casual: " << static_cast<int>(speed) << " times real time\n";

    int passes = 0;
    for (int seed = 1; seed <= games; ++seed) {
        Match match = matchOf(game, seed);
        playWhile(match, "expert", [&] { return match.status().level <= 3; });
        passes += match.status().level > 3 ? 1 : 0;
    }
    std::cout << game.id << ", expert: passes wave 3 in " << passes << " of " << games << " games\n";
}

} // namespace

int main()
{
    std::cout << std::fixed << std::setprecision(2);
    for (const int rocks : {20, 200, 2000})
        measureRocks(rocks, asteroids::Asteroid::Size::Large, 4);
    measureRocks(12000, asteroids::Asteroid::Size::Small, 32); // The largest wave, fully split.
    measurePlayers(asteroids::definition());
    measurePlayers(invaders::definition());
}
