// Tunes the weights of Tetris's search by self-play, and prints them for search/Weights.h.
//
//     TetrisTuner [SECONDS [EFFORT [SEED]]]
//
// Each round nudges every weight up or down at random, plays that against the opposite nudge, and moves a
// little towards whichever did better (SPSA). Both place a piece in each tick and see no meter, as under the
// bot protocol.
#include "gamecore/games/tetris/SearchTerms.h"
#include "gamecore/games/tetris/Versus.h"

#include <chrono>
#include <cmath>
#include <cstdio>
#include <mutex>
#include <thread>

using namespace quarters;
using namespace quarters::tetris;

namespace {

using Blend = std::array<double, search::FeatureCount>;

void placePiece(const Tetris& game, search::Beam& beam, int effort, Buttons buttons)
{
    search::Position position = positionOf(game, Rules::maxPreviews);
    position.garbage = 0;
    beam.begin(position, 1 + effort / 4);
    for (int spent = 0; !beam.isDone(); ++spent)
        beam.step(spent * search::Beam::fullEffort / effort);
    const std::optional<search::Move> move = beam.best();
    const Target target
        = move ? targetOf(*move, game.well().height()) : Target{game.well().landed(game.piece())};
    if (target.piece.shape != game.piece().shape)
        buttons.tap(Key::Hold);
    for (const Key key : tapsTo(game.well(), {game.well().entering(target.piece.shape)}, target, true))
        buttons.tap(key);
}

/// The first side's lead. A win is 1, and attack counts a little too, since it is far less noisy.
double leadInADuel(const std::array<search::Weights, 2>& sides, int effort, std::uint64_t seed)
{
    constexpr int mostPieces = 300;
    constexpr double linesWorthAWin = 40;
    const Rules rules{.speedLevels = {{0, 0}}, .goalLines = 0, .players = 2, .garbageDelayMs = 0};
    Versus game(rules, {}, seed);
    std::array beams{search::Beam(geometryOf(rules), stakesOf(rules), sides[0]),
                     search::Beam(geometryOf(rules), stakesOf(rules), sides[1])};
    for (int piece = 0; piece < mostPieces && !game.status().isOver(); ++piece) {
        Input input;
        Events events;
        for (const int seat : {0, 1})
            placePiece(game.well(seat), beams[seat], effort, {seat, input});
        game.step(input, events);
    }
    return static_cast<double>(game.status().scores[0] - game.status().scores[1])
        + static_cast<double>(game.well(0).attack() - game.well(1).attack()) / linesWorthAWin;
}

search::Weights rounded(const Blend& centre, const Blend& nudge = {}, int side = 0)
{
    search::Weights weights{};
    for (std::size_t index = 0; index < weights.size(); ++index)
        weights[index] = static_cast<int>(std::lround(centre[index] + side * nudge[index]));
    return weights;
}

/// Small for what counts many times in one stack.
double reachOf(std::size_t feature, double weight)
{
    using namespace search;
    const bool isFine = feature == Cover || feature == Step || feature == Top;
    const bool isCoarse = feature >= BareSlot && feature < Risk && feature != LiveCombo;
    return 0.2 * std::abs(weight) + (isCoarse ? 22 : 7) - (isFine ? 5.5 : 0);
}

} // namespace

int main(int argc, char* argv[])
{
    using Clock = std::chrono::steady_clock;
    const std::chrono::duration<double> time(argc > 1 ? std::atoi(argv[1]) : 600);
    const int effort = argc > 2 ? std::max(1, std::atoi(argv[2])) : 30;
    Random random(argc > 3 ? std::atoi(argv[3]) : 1);
    Blend centre{};
    std::ranges::copy(search::tunedWeights, centre.begin());
    std::mutex mutex;
    int games = 0;
    const auto work = [&, start = Clock::now()] {
        std::unique_lock lock(mutex);
        for (double share = 0; share < 1; share = (Clock::now() - start) / time, ++games) {
            Blend nudge{};
            for (std::size_t index = 0; index < nudge.size(); ++index)
                nudge[index] = (random.chance(1, 2) ? 1 : -1) * reachOf(index, centre[index]);
            const std::array sides{rounded(centre, nudge, 1), rounded(centre, nudge, -1)};
            const std::uint64_t seed = random.next();
            lock.unlock();
            const double lead = leadInADuel(sides, effort, seed);
            lock.lock();
            for (std::size_t index = 0; index < nudge.size(); ++index)
                centre[index] += (0.02 - 0.016 * share) * lead * nudge[index];
        }
    };
    {
        std::vector<std::jthread> workers(std::thread::hardware_concurrency());
        std::ranges::generate(workers, [&] { return std::jthread(work); });
    }
    std::printf("After %d games:\n", games);
    for (const int weight : rounded(centre))
        std::printf("%d, ", weight);
    std::printf("\n");
}
