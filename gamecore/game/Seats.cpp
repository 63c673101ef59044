#include "gamecore/game/Seats.h"

#include "gamecore/game/TeamsRule.h"
#include "gamecore/rules/Validation.h"

#include <algorithm>

namespace quarters {

int mostSeats(const GameDefinition& game)
{
    const Rule* players = game.rules.find("players");
    return players != nullptr ? players->maximum : game.format(game.rules.defaults()).seats;
}

RuleValues withSeats(const GameDefinition& game, RuleValues rules, int seats)
{
    const Rule* players = game.rules.find("players");
    if (players == nullptr)
        return rules;
    // A game that is for rivals by default is played alone only in a level made for that.
    const int fewest = std::max(1, std::get<int>(players->defaultValue));
    for (int count = std::clamp(seats, fewest, players->maximum); count >= fewest; --count) {
        RuleValues fitted = rules;
        fitted["players"] = count;
        if (fitted.contains("together"))
            fitted["together"] = count > 1;
        if (!checkTeams(teamsIn(fitted), count).empty())
            fitted[teamsKey] = NumberList();
        if (validate(game.rules, fitted).empty())
            return fitted;
    }
    return rules;
}

bool hasTeams(const GameDefinition& game)
{
    return game.rules.find(teamsKey) != nullptr;
}

RuleValues withTeams(const GameDefinition& game, RuleValues rules, const NumberList& teams)
{
    if (!hasTeams(game))
        return rules;
    rules[teamsKey] = teams;
    if (!teams.empty() && !validate(game.rules, rules).empty())
        rules[teamsKey] = NumberList();
    return rules;
}

NumberList teamsIn(const RuleValues& rules)
{
    const auto found = rules.find(teamsKey);
    return found != rules.end() ? std::get<NumberList>(found->second) : NumberList();
}

bool isSameLevel(const GameDefinition& game, const RuleValues& chosen, const RuleValues& played)
{
    return played == chosen
        || played == withTeams(game, withSeats(game, chosen, game.format(played).seats), teamsIn(played));
}

} // namespace quarters
