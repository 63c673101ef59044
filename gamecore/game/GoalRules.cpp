#include "gamecore/game/GoalRules.h"

#include <limits>

namespace quarters {

Text goalGroup()
{
    return phrase("Goals", "How is it won?");
}

Rule timeLimitRule()
{
    return {.key = "timeLimitSeconds",
            .label = phrase("Goals", "Time limit"),
            .help = phrase("Goals", "The game ends after this time. Without a goal, lasting so long wins."),
            .unit = phrase("Goals", "s"),
            .maximum = 3600,
            .minimumMeans = phrase("Goals", "None"),
            .isGoal = true};
}

Rule rankByRule()
{
    return {.key = "rankBy",
            .label = phrase("Goals", "Rank by"),
            .help = phrase("Goals",
                           "What the leaderboard compares: the score, the time to reach the goal, or wins "
                           "above losses and then the score."),
            .choices = {{"score", phrase("Goals", "Score")},
                        {"time", phrase("Goals", "Time")},
                        {"goalFirst", phrase("Goals", "Wins first")}}};
}

Rule rankByRuleWithMoves()
{
    Rule rule = rankByRule();
    rule.help = phrase("Goals",
                       "What the leaderboard compares: the score, the time to reach the goal, wins above "
                       "losses and then the score, or the moves to reach the goal.");
    rule.choices.push_back({"moves", phrase("Goals", "Moves")});
    return rule;
}

Rule fixedSeedRule()
{
    return {.key = "fixedSeed",
            .label = phrase("Goals", "Fixed seed"),
            .help = phrase("Goals",
                           "With any number but 0, chance deals everyone the same in every game, and your "
                           "computer rivals play alike."),
            .maximum = std::numeric_limits<int>::max(),
            .minimumMeans = phrase("Goals", "Any seed")};
}

Ranking rankingFor(RankBy rankBy, bool hasTask)
{
    if (rankBy == RankBy::GoalFirst)
        return Ranking::GoalFirst;
    if (rankBy == RankBy::Score || !hasTask)
        return Ranking::HighestScore;
    return rankBy == RankBy::Time ? Ranking::FastestWin : Ranking::FewestMoves;
}

Suggestion suggestedRanking(bool isRace, bool isPuzzle)
{
    const char* const raceKey = isPuzzle ? "moves" : "time";
    return {"rankBy", std::string(isRace ? raceKey : "score")};
}

Problems warningsOnRanking(RankBy rankBy)
{
    if (rankBy != RankBy::Time && rankBy != RankBy::Moves)
        return {};
    return {{"rankBy", phrase("Goals", "There is no goal to race for, so results are ranked by score.")}};
}

Text goalText(const Text& task, int timeLimitSeconds)
{
    if (timeLimitSeconds == 0)
        return task;
    const Text time = Text::duration(Ticks{timeLimitSeconds} * ticksPerSecond);
    return task.isEmpty() ? phrase("Goals", "Last for %1").arg(time)
                          : phrase("Goals", "%1 within %2").arg(task).arg(time);
}

Problems warningsOnTime(Ticks leastNeeded, int timeLimitSeconds)
{
    if (timeLimitSeconds == 0 || leastNeeded <= Ticks{timeLimitSeconds} * ticksPerSecond)
        return {};
    return {{"timeLimitSeconds",
             phrase("Goals", "This cannot be won in time: the goal takes at least %1.")
                 .arg(Text::duration(leastNeeded + ticksPerSecond - 1))}};
}

} // namespace quarters
