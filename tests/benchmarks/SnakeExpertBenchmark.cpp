// How many moves Snake's expert needs to fill a walled 30×30 board, and how far it gets elsewhere.
//
//     SnakeExpertBenchmark [GAMES]
#include "gamecore/games/snake/Definition.h"
#include "gamecore/match/Lineup.h"

#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>

using namespace quarters;

namespace {

void measureSnakeExpert(const char* title, RuleValues rules, int games)
{
    const GameDefinition& game = snake::definition();
    rules.merge(RuleValues{{"wrap", false}, {"growthWait", 1}, {"movesPerSecond", ticksPerSecond}});
    rules.merge(game.rules.defaults());

    int wins = 0;
    double moves = 0;
    double squares = 0;
    double lengths = 0;
    const std::clock_t began = std::clock();
    for (int seed = 1; seed <= games; ++seed) {
        Match match(Setup::of(game, rules, seed));
        Bots bots(match, {"expert"});
        for (Input input; !match.isOver(); input.clear()) {
            bots.act(match, input);
            match.step(input);
        }
        wins += match.status().outcome == Outcome::Won ? 1 : 0;
        moves += static_cast<double>(match.ticks());
        squares += std::pow(match.ticks(), 2);
        const Inspection fields = match.inspect();
        for (const auto& [name, value] : fields.shown()) {
            if (const auto* length = std::get_if<std::int64_t>(&value); length != nullptr && name == "length")
                lengths += static_cast<double>(*length);
        }
    }
    const double margin = 1.96 * std::sqrt(squares - moves * moves / games) / games;
    std::printf("%s: filled %d of %d, mean length %.0f, mean moves %.0f ± %.0f, %.1f s of CPU\n", title, wins,
                games, lengths / games, moves / games, margin,
                static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
}

} // namespace

int main(int argc, char* argv[])
{
    const int games = argc > 1 ? std::max(1, std::atoi(argv[1])) : 100;
    const int few = (games + 9) / 10;
    CellGrid walls(30, 30);
    for (int x = 5; x < 25; ++x) {
        walls.setFilled({x, 7}, true);
        walls.setFilled({x, 22}, true);
    }
    measureSnakeExpert("30×30", {{"width", 30}, {"height", 30}}, games);
    measureSnakeExpert("21×21 (441 cells)", {{"width", 21}, {"height", 21}}, few);
    measureSnakeExpert("30×30 with two walls (860 cells), growth 5",
                       {{"width", 30}, {"height", 30}, {"walls", walls}, {"growthWait", 5}}, few);
    measureSnakeExpert("100×50, wrapping, growth 5", {{"wrap", true}, {"growthWait", 5}}, (games + 24) / 25);
}
