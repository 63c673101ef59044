// Fits any game's rules to the number who want to play, and to the teams that they form.
#pragma once

#include "gamecore/game/GameDefinition.h"

namespace quarters {

/// How many can play that game at once.
int mostSeats(const GameDefinition& game);

/// The same rules with everyone playing at once, and with as near to that many seats as they allow.
/// They have no problems to begin with. Their teams are dropped if the number of seats changes.
RuleValues withSeats(const GameDefinition& game, RuleValues rules, int seats);

/// Whether that game can be played in teams.
bool hasTeams(const GameDefinition& game);

/// The same rules with a team's number, from 1, for each of their seats. They get no teams if the list is
/// empty or does not fit them, and stay as they are in a game without teams.
RuleValues withTeams(const GameDefinition& game, RuleValues rules, const NumberList& teams);

/// A team's number for each seat. It is empty without teams.
NumberList teamsIn(const RuleValues& rules);

/// Whether `played` are the `chosen` rules, as they are or with a party's own seats and teams.
bool isSameLevel(const GameDefinition& game, const RuleValues& chosen, const RuleValues& played);

} // namespace quarters
