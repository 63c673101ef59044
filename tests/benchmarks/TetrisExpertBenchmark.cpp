// The Tetris expert clears 100,000 lines on each of ten seeds with gravity off. Fails if it loses.
#include "app/formats/Assignments.h"
#include "gamecore/games/tetris/Definition.h"
#include "gamecore/match/Lineup.h"

#include <cstdlib>
#include <ctime>
#include <iostream>

int main()
{
    using namespace quarters;
    const GameDefinition& game = tetris::definition();
    const RuleValues rules = withAssignments(
        game.rules, game.rules.defaults(), {"goalLines=100000", R"(speedLevels=[{"from":0,"msPerRow":0}])"});
    constexpr std::uint64_t seeds = 10;
    std::uint64_t wins = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const std::clock_t start = std::clock();
        Match match(Setup::of(game, rules, seed));
        Bots bots(match, {"expert"});
        for (Input input; !match.isOver(); input.clear()) {
            bots.act(match, input);
            match.step(input);
        }
        const double cpuSeconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        const double gameSeconds = static_cast<double>(match.ticks()) / ticksPerSecond;
        wins += match.status().outcome == Outcome::Won ? 1 : 0;
        std::cout << "seed " << seed << ": " << outcomeKey(match.status().outcome) << ", score "
                  << match.status().scores[0] << ", " << match.ticks() << " ticks, " << cpuSeconds
                  << " s of CPU, " << static_cast<int>(gameSeconds / cpuSeconds) << " times real time\n";
    }
    std::cout << "100,000 lines on " << wins << " of " << seeds << " seeds\n";
    return wins == seeds ? EXIT_SUCCESS : EXIT_FAILURE;
}
