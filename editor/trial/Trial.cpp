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

/// Of the games that came to an end.
int percentWon(const TrialGames& games)
{
    const int won = countOutcomes(games, Outcome::Won);
    return 100 * won / std::max(1, won + countOutcomes(games, Outcome::Lost));
}

/// It goes by nothing but that share, so a level that is won more often is never called harder.
Text verdictOnWins(int percent)
{
    if (percent >= 75)
        return phrase("Editor", "Easy: the computer wins %1% of its games.").arg(percent);
    if (percent >= 40)
        return phrase("Editor", "Moderate: the computer wins %1% of its games.").arg(percent);
    if (percent >= 10)
        return phrase("Editor", "Hard: the computer wins %1% of its games.").arg(percent);
    return phrase("Editor", "Very hard: the computer wins %1% of its games.").arg(percent);
}

} // namespace

std::optional<TrialGame> playTrialGame(const GameDefinition& game, const RuleValues& rules,
                                       std::uint64_t seed, const std::atomic<bool>& cancelled)
{
    Session session({Setup::of(game, rules, seed), everydayLineup(game)}, Session::Record::None);
    const Match& match = session.match();
    const MatchFormat format = game.format(rules);
    const int turns = format.takeTurns && format.ranking != Ranking::Duel ? std::max(1, format.seats) : 1;
    while (!match.isOver() && match.ticks() < turns * trialGameLimit) {
        if (cancelled.load(std::memory_order_relaxed))
            return std::nullopt;
        session.step();
    }
    // Such a match ends when every seat is out. Its outcome only says who scored more.
    const Outcome outcome = turns > 1 && match.isOver() ? Outcome::Lost : match.status().outcome;
    return TrialGame{match.ticks() / turns, match.status().scores[0], outcome};
}

bool hasGoal(const Schema& schema, const RuleValues& rules)
{
    return std::ranges::any_of(schema.rules, [&](const Rule& rule) {
        const RuleValue& value = rules.at(rule.key);
        return rule.isGoal && value != RuleValue(0) && value != RuleValue(false);
    });
}

int countOutcomes(const TrialGames& games, Outcome outcome)
{
    return static_cast<int>(std::ranges::count(games, outcome, &TrialGame::outcome));
}

double timesAsHard(const TrialGames& games, const TrialGames& usual)
{
    return lossRate(games) / lossRate(usual);
}

Text difficultyVerdict(const TrialGames& games, const TrialGames& usual, bool withGoal)
{
    if (countOutcomes(games, Outcome::Lost) == 0)
        return phrase("Editor", "The computer never lost.");
    // Where most games are stopped short of the goal, those that end are no measure of the rest.
    const bool mostHaveEnded = 2 * countOutcomes(games, Outcome::Playing) <= std::ssize(games);
    if ((withGoal || countOutcomes(games, Outcome::Won) > 0) && mostHaveEnded)
        return verdictOnWins(percentWon(games));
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
