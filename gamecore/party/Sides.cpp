#include "gamecore/party/Sides.h"

#include "gamecore/game/Seats.h"

#include <iterator>

namespace quarters::party {

Color shownColor(Color own, int team)
{
    return team == noTeam ? own : partyColors.at(team - 1);
}

void formSides(Setup& setup, std::span<const Entrant> seated)
{
    if (teamCountOf(seated) == 0)
        return;
    NumberList teams;
    std::ranges::transform(seated, std::back_inserter(teams), &Entrant::team);
    setup.rules = withTeams(*setup.game, std::move(setup.rules), teams);
}

std::vector<Color> colorsOf(std::span<const Entrant> seated, const MatchFormat& format)
{
    std::vector<Color> wanted;
    for (int seat = 0; const Entrant& entrant : seated) {
        wanted.push_back(format.teams.exist() ? partyColors.at(format.sideOf(seat))
                                              : shownColor(entrant.color, entrant.team));
        ++seat;
    }
    if (format.teams.exist() || (!format.hasRivals() && teamCountOf(seated) > 0))
        return wanted;
    const auto isFree = [&wanted](Color color) { return std::ranges::count(wanted, color) == 0; };
    for (auto color = wanted.begin(); color != wanted.end(); ++color) {
        if (std::find(wanted.begin(), color, *color) != color)
            *color = *std::ranges::find_if(partyColors, isFree);
    }
    return wanted;
}

} // namespace quarters::party
