#include "gamecore/game/TeamsRule.h"

#include "gamecore/game/Input.h"

namespace quarters {

Rule teamsRule()
{
    return {.key = teamsKey,
            .label = phrase("Seats", "Teams"),
            .help
            = phrase("Seats",
                     "A team's number for each player, such as 1, 1, 2, 2. Players with the same number "
                     "win or lose together. Left empty, everyone plays for themselves."),
            .minimum = 1,
            .maximum = maxSeats,
            .minimumMeans = phrase("Seats", "No teams")};
}

Problems checkTeams(const NumberList& teams, int players)
{
    if (teams.empty())
        return {};
    if (players == 1)
        return {
            {teamsKey, phrase("Seats", "One player alone has no teams. Empty the list, or let more play.")}};
    if (std::ssize(teams) != players) {
        return {{teamsKey,
                 phrase("Seats", "Each of the %1 players needs one number, but the list has %2.")
                     .arg(players)
                     .arg(std::ssize(teams))}};
    }
    if (std::ranges::count(teams, teams.front()) == players)
        return {{teamsKey, phrase("Seats", "Everyone is on one team, so there is nobody to play against.")}};
    return {};
}

} // namespace quarters
