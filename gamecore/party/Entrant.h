// Somebody who takes part in an evening's matches, as a cup and the teams know them.
#pragma once

#include "gamecore/game/Color.h"
#include "gamecore/party/People.h"

#include <algorithm>
#include <span>
#include <string>

namespace quarters::party {

struct Entrant {
    PersonId id;
    std::string name;
    Color color = Color::Ink; ///< Their own, which their team's replaces while they have one.
    int team = noTeam;
    std::string computer; ///< The key of its kind, for a computer player that only makes up the numbers.

    friend bool operator==(const Entrant&, const Entrant&) = default;
};

/// Its kind may differ from game to game, so in a cup it goes by a number. The name is the same in every
/// language.
inline std::string nameOfComputer(PersonKey key)
{
    return "CPU " + std::to_string(key + 1);
}

inline bool areMates(const Entrant& one, const Entrant& other)
{
    return one.team != noTeam && one.team == other.team;
}

/// Into how many teams they are split: none, or at least two.
inline int teamCountOf(std::span<const Entrant> entrants)
{
    const int highest = entrants.empty() ? noTeam : std::ranges::max(entrants, {}, &Entrant::team).team;
    return highest == noTeam ? 0 : std::max(2, highest);
}

} // namespace quarters::party
