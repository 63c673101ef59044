// How each of Tetris's computer players scores in versus against the one below, and at what pace.
//
//     TetrisLadderBenchmark [ROUNDS]
#include "gamecore/games/tetris/Definition.h"
#include "gamecore/games/tetris/Versus.h"
#include "gamecore/match/Session.h"

#include <cstdio>

int main(int argc, char* argv[])
{
    using namespace quarters;
    const int rounds = argc > 1 ? std::max(1, std::atoi(argv[1])) : 100;
    const GameDefinition& game = tetris::definition();
    RuleValues rules = game.rules.defaults();
    rules["players"] = 2;
    rules["goalLines"] = 0;
    const std::vector<std::string> kinds = game.playerKeys();
    for (std::size_t step = 1; step < kinds.size(); ++step) {
        double points = 0;
        std::array<tetris::Totals, 2> totals;
        for (int seed = 1; seed <= rounds; ++seed) {
            Session session({Setup::of(game, rules, seed), {kinds[step], kinds[step - 1]}},
                            Session::Record::None);
            while (!session.match().isOver())
                session.step();
            const Status& status = session.match().status();
            points += static_cast<double>(1 + status.scores[0] - status.scores[1]) / 2;
            for (const int seat : {0, 1})
                totals[seat] = totals[seat].with(
                    GameWrapper<tetris::Versus>::unwrap(session.match().game()).well(seat));
        }
        std::printf("%-8s against %-8s %.3f in rounds of %.0f s", kinds[step].c_str(),
                    kinds[step - 1].c_str(), points / rounds,
                    static_cast<double>(totals[0].ticks) / rounds / ticksPerSecond);
        for (const tetris::Totals& side : totals) {
            const double seconds = static_cast<double>(side.ticks) / ticksPerSecond;
            std::printf("; %.2f pieces/s, %.1f attack/min", static_cast<double>(side.pieces) / seconds,
                        60 * static_cast<double>(side.attack) / seconds);
        }
        std::printf("\n");
    }
}
