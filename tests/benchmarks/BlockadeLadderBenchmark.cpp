// How each of Blockade's computer players scores against the one below, and how long ticks take.
//
//     BlockadeLadderBenchmark [ROUNDS]
#include "gamecore/games/blockade/Definition.h"
#include "gamecore/match/Lineup.h"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <ctime>

using namespace quarters;

namespace {

/// Plays one round with a move in every tick, which leaves the least time to think, and adds the
/// CPU time of each tick to a list.
Status playLadderRound(RuleValues rules, const Lineup& lineup, int seed, std::vector<double>& tickMs)
{
    constexpr Ticks longest = 5000;
    const GameDefinition& game = blockade::definition();
    rules.merge(RuleValues{{"roundsToWin", 1}, {"movesPerSecond", ticksPerSecond}});
    rules.merge(game.rules.defaults());

    Match match(Setup::of(game, rules, seed));
    Bots bots(match, lineup);
    for (Input input; !match.isOver() && match.ticks() < longest; input.clear()) {
        const std::clock_t began = std::clock();
        bots.act(match, input);
        match.step(input);
        tickMs.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    }
    return match.status();
}

void climbLadder(const char* title, const RuleValues& rules, int rounds)
{
    std::printf("%s, %d rounds\n", title, rounds);
    const std::vector<std::string> kinds = blockade::definition().playerKeys();
    for (std::size_t level = 1; level < kinds.size(); ++level) {
        double points = 0;
        double squares = 0;
        std::vector<double> tickMs;
        for (int round = 0; round < rounds; ++round) {
            const int seat = round % 2;
            const Lineup lineup{kinds[level - seat], kinds[level - 1 + seat]};
            const auto wins = playLadderRound(rules, lineup, round + 1, tickMs).scores;
            const double point = 0.5 + 0.5 * static_cast<double>(wins[seat] - wins[1 - seat]);
            points += point;
            squares += point * point;
        }
        std::ranges::sort(tickMs);
        std::printf(
            "  %-8s against %-8s %.3f ± %.3f   a tick: median %.2f ms, 99%% %.2f ms, longest %.2f ms\n",
            kinds[level].c_str(), kinds[level - 1].c_str(), points / rounds,
            1.96 * std::sqrt(squares - points * points / rounds) / rounds, tickMs[tickMs.size() / 2],
            tickMs[tickMs.size() * 99 / 100], tickMs.back());
    }
}

/// A fair share would be a quarter.
void climbInACrowd(int rounds)
{
    constexpr int seats = 4;
    std::printf("48×32, one against three of the kind below, %d rounds\n", rounds);
    const std::vector<std::string> kinds = blockade::definition().playerKeys();
    for (std::size_t level = 1; level < kinds.size(); ++level) {
        std::int64_t wins = 0;
        std::vector<double> tickMs;
        for (int round = 0; round < rounds; ++round) {
            Lineup lineup;
            lineup.fill(kinds[level - 1]);
            lineup[round % seats] = kinds[level];
            wins += playLadderRound({{"players", seats}, {"width", 48}}, lineup, round + 1, tickMs)
                        .scores[round % seats];
        }
        std::printf("  %-8s wins %.2f\n", kinds[level].c_str(), static_cast<double>(wins) / rounds);
    }
}

} // namespace

int main(int argc, char* argv[])
{
    const int rounds = argc > 1 ? std::max(1, std::atoi(argv[1])) : 100;
    CellGrid pillars(20, 20);
    for (const int x : {3, 8, 11, 16}) {
        for (const int y : {3, 8, 11, 16})
            pillars.setFilled({x, y}, true);
    }
    climbLadder("32×32", {}, rounds);
    climbLadder("20×20 with pillars", {{"width", 20}, {"height", 20}, {"walls", pillars}}, rounds);
    climbLadder("16×16 with moving tails", {{"width", 16}, {"height", 16}, {"growthPeriod", 3}}, rounds);
    climbInACrowd(rounds);
    climbLadder("255×255, called a draw after 5,000 moves", {{"width", 255}, {"height", 255}},
                (rounds + 4) / 5);
}
