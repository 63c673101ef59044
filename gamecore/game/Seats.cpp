#include "gamecore/game/Seats.h"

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
        if (validate(game.rules, fitted).empty())
            return fitted;
    }
    return rules;
}

} // namespace quarters
