#include "gamecore/flyers/SharedRules.h"

#include "gamecore/flyers/Crew.h"
#include "gamecore/flyers/Turns.h"

namespace quarters::flyers {

Rule playersRule()
{
    return {.key = "players",
            .label = phrase("Flyers", "Players"),
            .help = phrase("Flyers",
                           "Two players take turns, and up to four can play together. With 0, the game shows "
                           "its attract screen."),
            .minimum = 0,
            .maximum = largestCrew,
            .minimumMeans = phrase("Flyers", "Attract screen")};
}

Rule togetherRule()
{
    return {.key = "together",
            .label = phrase("Flyers", "Together"),
            .help = phrase("Flyers",
                           "The players play at the same time, on the same side. One who is out of lives "
                           "comes back with the next wave.")};
}

Problems checkPlayers(int players, bool together)
{
    if (together || players <= mostTakingTurns)
        return {};
    return {
        {"players", phrase("Flyers", "Only two players can take turns. For more, switch on \"together\".")}};
}

Rule livesRule()
{
    return {.key = "lives",
            .label = phrase("Flyers", "Lives"),
            .help = phrase("Flyers", "How many lives each player starts with."),
            .minimum = 1,
            .maximum = 99};
}

Rule startWaveRule()
{
    return {.key = "startWave",
            .label = phrase("Flyers", "First wave"),
            .help = phrase("Flyers", "The wave that the game starts with."),
            .minimum = 1,
            .maximum = 100,
            .isStartLevel = true,
            .itemName = phrase("Flyers", "Wave %1")};
}

Rule playerStartsRule(Text help, const GridShape& board)
{
    return {.key = "starts",
            .label = phrase("Flyers", "Starts"),
            .help = std::move(help),
            .maximum = largestCrew,
            .grid = board};
}

std::optional<StartCell> startOf(int seat, const Starts& starts, bool isCrew)
{
    if (seat < std::ssize(starts))
        return starts[seat];
    return starts.empty() || isCrew ? std::nullopt : std::optional(starts.front());
}

Rule shotsPerPressRule()
{
    return {.key = "shotsPerPress",
            .label = phrase("Flyers", "Shots per press"),
            .help = phrase("Flyers", "How many shots fan out each time that the player fires."),
            .minimum = 1,
            .maximum = 9,
            .settable = Settable::ForPlayer};
}

Rule shieldedRule()
{
    return {.key = "shielded",
            .label = phrase("Flyers", "Shielded"),
            .help = phrase("Flyers", "Nothing hurts the player. A level's logic can set it for a while."),
            .settable = Settable::ForPlayer};
}

Rule saucerColumn()
{
    return {.key = "saucerEvery",
            .label = phrase("Flyers", "Saucer every"),
            .help = phrase("Flyers", "The wait for the next saucer. With 0, none comes."),
            .unit = phrase("Flyers", "s"),
            .minimum = 0,
            .maximum = 6000,
            .decimals = 1,
            .minimumMeans = phrase("Flyers", "Never")};
}

Rule WaveGoal::wavesRule()
{
    return {.key = "goalWaves",
            .label = phrase("Flyers", "Waves to win"),
            .help = phrase("Flyers", "Clearing this many waves wins. With 0, play is endless."),
            .maximum = 1000,
            .minimumMeans = phrase("Flyers", "Endless"),
            .isGoal = true,
            .countsLevels = true};
}

Text WaveGoal::text() const
{
    if (goalWaves == 0 && hasTask())
        return goalText(goalOfLogic, timeLimitSeconds);
    return goalText(goalWaves > 0 ? plural("Flyers", "Clear %n wave(s)").count(goalWaves) : Text(),
                    timeLimitSeconds);
}

MatchFormat WaveGoal::formatFor(int players, bool together) const
{
    if (players < 2)
        return {.seats = players, .ranking = ranking()};
    // Between two who take turns, a win says who scored more, so only the score can be ranked.
    return together ? MatchFormat{.seats = players, .kind = MatchKind::Cooperate, .ranking = ranking()}
                    : MatchFormat{.seats = players, .kind = MatchKind::TakeTurns};
}

Problems WaveGoal::warnings(int players, Ticks leastNeeded) const
{
    if (players > 1 && rankBy != RankBy::Score)
        return {{"rankBy", phrase("Flyers", "Two players are always ranked by score.")}};
    return hasTask() ? warningsOnTime(leastNeeded, timeLimitSeconds) : warningsOnRanking(rankBy);
}

} // namespace quarters::flyers
