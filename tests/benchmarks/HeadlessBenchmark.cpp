// How many times faster than real time each game runs with no window, under its default rules.
#include "gamecore/Catalog.h"
#include "gamecore/match/Playback.h"

#include <cstdio>
#include <ctime>

using namespace quarters;

namespace {

double cpuSeconds()
{
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

void measure(const GameDefinition& game)
{
    Ticks ticks = 0;
    double playing = 0;
    double replaying = 0;
    for (std::uint64_t seed = 1; playing < 1; ++seed) {
        Replay replay{.plan = {Setup::of(game, game.rules.defaults(), seed), everydayLineup(game)}};
        const double start = cpuSeconds();
        Match match(replay.plan.setup);
        Bots bots(match, replay.plan.lineup);
        for (Input input; !match.isOver(); input.clear()) {
            bots.act(match, input);
            match.step(input);
            replay.record(match);
        }
        const double played = cpuSeconds();
        Playback(replay.sealed(match)).runToEnd();
        playing += played - start;
        replaying += cpuSeconds() - played;
        ticks += match.ticks();
    }
    const double gameSeconds = static_cast<double>(ticks) / ticksPerSecond;
    std::printf("%-10s %8.0f times real time with its %s player, %8.0f from a replay\n", game.id.c_str(),
                gameSeconds / playing, game.everydayPlayer.c_str(), gameSeconds / replaying);
}

} // namespace

int main()
try {
    for (const GameDefinition* game : catalog())
        measure(*game);
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
