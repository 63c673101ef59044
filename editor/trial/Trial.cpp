#include "editor/trial/Trial.h"

#include "gamecore/match/Playback.h"
#include "gamecore/match/Session.h"
#include "gamecore/solver/Solver.h"
#include "gamecore/solver/action/Follower.h"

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

/// Rounds to halves below 3, to whole numbers below 20, and to tens above.
Text roughFactor(double factor)
{
    if (const auto halves = std::lround(2 * factor); halves == 3 || halves == 5)
        return Text::number(5 * halves, 1);
    return Text::number(factor < 20 ? std::lround(factor) : 10 * std::lround(factor / 10));
}

int turnsIn(const MatchFormat& format)
{
    return format.kind == MatchKind::TakeTurns && format.ranking != Ranking::Duel ? std::max(1, format.seats)
                                                                                  : 1;
}

bool goesOn(const Match& match)
{
    return !match.isOver() && match.ticks() < turnsIn(match.format()) * trialGameLimit;
}

/// When seats take turns, the match's outcome only says who scored more. This asks whether the goal was
/// reached.
Outcome outcomeOfOneTurn(const Match& match)
{
    Frame frame;
    match.draw(frame);
    const bool isReached = hasGoal(match.definition().rules, match.setup().rules) && frame.progress.isEmpty();
    return isReached ? Outcome::Won : Outcome::Lost;
}

void noteDeaths(const Match& match, std::vector<TrialDeath>& deaths)
{
    for (const Death& death : match.lastEvents().deaths)
        deaths.push_back({death, match.ticks()});
}

TrialGame gameEndingIn(const Match& match, std::uint64_t seed, std::vector<TrialDeath> deaths)
{
    const int turns = turnsIn(match.format());
    const Outcome outcome = turns > 1 && match.isOver() ? outcomeOfOneTurn(match) : match.status().outcome;
    return {match.ticks() / turns, match.status().scores[0], outcome, seed, std::move(deaths)};
}

} // namespace

MatchPlan trialPlan(const GameDefinition& game, const RuleValues& rules, const std::string& player)
{
    MatchPlan plan{.setup = Setup::of(game, rules, 0), .origin = Origin::TestPlay};
    plan.lineup.fill(player.empty() ? game.everydayPlayer : player);
    return plan;
}

std::optional<TrialGame> playTrialGame(MatchPlan plan, std::uint64_t seed, const std::atomic<bool>& cancelled,
                                       std::atomic<Ticks>* reached)
{
    plan.setup.seed = seed;
    Session session(plan, Session::Record::None);
    const Match& match = session.match();
    const int turns = turnsIn(match.format());
    std::vector<TrialDeath> deaths;
    while (goesOn(match)) {
        if (cancelled.load(std::memory_order_relaxed))
            return std::nullopt;
        session.step();
        if (reached != nullptr)
            reached->store(match.ticks() / turns, std::memory_order_relaxed);
        noteDeaths(match, deaths);
    }
    return gameEndingIn(match, seed, std::move(deaths));
}

std::optional<TrialGame> followTrialGame(const Replay& win, std::uint64_t seed,
                                         const std::atomic<bool>& cancelled)
{
    const std::optional<Replay> run
        = solver::followWithSlips(win, seed, [&] { return cancelled.load(std::memory_order_relaxed); });
    if (!run)
        return std::nullopt;
    Playback playback(*run);
    std::vector<TrialDeath> deaths;
    while (!playback.atEnd()) {
        playback.step();
        noteDeaths(playback.match(), deaths);
    }
    TrialGame game = gameEndingIn(playback.match(), seed, std::move(deaths));
    game.replay = std::make_shared<const Replay>(*run);
    return game;
}

bool mayBafflePlayer(const MatchPlan& plan)
{
    const auto hasAny = [&rules = plan.setup.rules](const char* key) {
        return rules.contains(key) && !std::get<Records>(rules.at(key)).empty();
    };
    return solver::canBeWon(plan.setup) && !isDuelOfEquals(plan)
        && (hasAny("kinds") || hasAny("logic") || solver::isPuzzle(plan.setup));
}

bool isDuelOfEquals(const MatchPlan& plan)
{
    const MatchFormat format = plan.setup.format();
    return format.ranking == Ranking::Duel && !format.teams.exist()
        && std::count(plan.lineup.begin(), plan.lineup.begin() + format.seats, plan.lineup[0])
        == format.seats;
}

Replay recordTrialGame(MatchPlan plan, std::uint64_t seed)
{
    plan.setup.seed = seed;
    Session session(plan);
    while (goesOn(session.match()))
        session.step();
    return session.replay();
}

bool hasGoal(const Schema& schema, const RuleValues& rules)
{
    return !schema.goalOf(rules).isEmpty();
}

int countOutcomes(const TrialGames& games, Outcome outcome)
{
    return static_cast<int>(std::ranges::count(games, outcome, &TrialGame::outcome));
}

int percentWon(const TrialGames& games)
{
    return 100 * countOutcomes(games, Outcome::Won) / std::max(1, static_cast<int>(games.size()));
}

double timesAsHard(const TrialGames& games, const TrialGames& usual)
{
    return lossRate(games) / lossRate(usual);
}

int marginOfWins(const TrialGames& games)
{
    // Adding two wins and two losses keeps the formula valid for few games and near 0% and 100%.
    const double count = static_cast<double>(games.size()) + 4;
    const double share = (countOutcomes(games, Outcome::Won) + 2) / count;
    return static_cast<int>(std::ceil(196 * std::sqrt(share * (1 - share) / count)));
}

std::optional<Ticks> timeToWin(const TrialGames& games)
{
    std::vector<Ticks> times;
    for (const TrialGame& game : games) {
        if (game.outcome == Outcome::Won)
            times.push_back(game.ticks);
    }
    std::ranges::sort(times);
    return times.empty() ? std::nullopt : std::optional(times[times.size() / 2]);
}

Text verdictOnWins(const TrialGames& games)
{
    if (2 * countOutcomes(games, Outcome::Playing) > std::ssize(games))
        return phrase("Editor", "Most games are too long to judge.");
    const int percent = percentWon(games);
    if (percent >= 75)
        return phrase("Editor", "Easy for the computer.");
    if (percent >= 40)
        return phrase("Editor", "Moderate for the computer.");
    return percent >= 10 ? phrase("Editor", "Hard for the computer.")
                         : phrase("Editor", "Very hard for the computer.");
}

Text verdictOnLosses(const TrialGames& games, const TrialGames& usual)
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

Text fairnessVerdict(const TrialGames& games, int seats)
{
    const int won = countOutcomes(games, Outcome::Won);
    const int decided = won + countOutcomes(games, Outcome::Lost);
    const double share = 1.0 / seats;
    const double lead = won - decided * share;
    constexpr double deviations = 2.5;
    if (std::abs(lead) <= deviations * std::sqrt(decided * share * (1 - share))) {
        return seats == 2 ? phrase("Editor", "The two seats are about even.")
                          : phrase("Editor", "Seat 1 wins about its share.");
    }
    if (lead < 0 && seats > 2)
        return phrase("Editor", "Seat 1 is at a disadvantage.");
    return phrase("Editor", "Seat %1 has the advantage.").arg(lead > 0 ? 1 : 2);
}

} // namespace quarters
