#include "editor/trial/Trial.h"

#include "gamecore/match/Session.h"

#include <algorithm>
#include <cmath>

namespace quarters {

namespace {

double lossRate(const TrialGames& games)
{
    Ticks played = 1;
    for (const TrialGame& game : games)
        played += game.ticks;
    // Half a loss stands in for none, which only says that losses are rarer than the trial can see.
    return std::max(0.5, 1.0 * countOutcomes(games, Outcome::Lost)) / static_cast<double>(played);
}

/// To the nearest half below 3, and to whole numbers or tens above.
Text roughFactor(double factor)
{
    if (const auto halves = std::lround(2 * factor); halves == 3 || halves == 5)
        return Text::number(5 * halves, 1);
    return Text::number(factor < 20 ? std::lround(factor) : 10 * std::lround(factor / 10));
}

} // namespace

std::optional<TrialGame> playTrialGame(const GameDefinition& game, const RuleValues& rules,
                                       std::uint64_t seed, const std::atomic<bool>& cancelled)
{
    Session session({Setup::of(game, rules, seed), everydayLineup(game)}, Session::Record::None);
    const Match& match = session.match();
    while (!match.isOver() && match.ticks() < trialGameLimit) {
        if (cancelled.load(std::memory_order_relaxed))
            return std::nullopt;
        session.step();
    }
    return TrialGame{match.ticks(), match.status().scores[0], match.status().outcome};
}

int countOutcomes(const TrialGames& games, Outcome outcome)
{
    return static_cast<int>(std::ranges::count(games, outcome, &TrialGame::outcome));
}

double timesAsHard(const TrialGames& games, const TrialGames& usual)
{
    return lossRate(games) / lossRate(usual);
}

Text difficultyVerdict(const TrialGames& games, const TrialGames& usual)
{
    if (countOutcomes(games, Outcome::Lost) == 0)
        return phrase("Editor", "The computer never lost.");
    const double ratio = timesAsHard(games, usual);
    const double factor = std::max(ratio, 1 / ratio);
    const bool isHarder = ratio > 1;
    if (factor < 1.25)
        return phrase("Editor", "About as hard as the default.");
    if (std::lround(2 * factor) == 4) {
        return isHarder ? phrase("Editor", "About twice as hard as the default.")
                        : phrase("Editor", "About half as hard as the default.");
    }
    if (factor > 100 || countOutcomes(usual, Outcome::Lost) == 0) {
        return isHarder ? phrase("Editor", "Much harder than the default.")
                        : phrase("Editor", "Much easier than the default.");
    }
    return (isHarder ? phrase("Editor", "About %1 times as hard as the default.")
                     : phrase("Editor", "About %1 times as easy as the default."))
        .arg(roughFactor(factor));
}

Text fairnessVerdict(const TrialGames& games)
{
    const int first = countOutcomes(games, Outcome::Won);
    const int second = countOutcomes(games, Outcome::Lost);
    // Between even seats the difference has a standard deviation of the root of the wins.
    constexpr double deviations = 2.5;
    if (std::abs(first - second) <= deviations * std::sqrt(first + second))
        return phrase("Editor", "The two seats are about even.");
    return phrase("Editor", "Seat %1 has the advantage.").arg(first > second ? 1 : 2);
}

} // namespace quarters
