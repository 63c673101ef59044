// The fields that name a game, a player and rules, the same in both protocols.
#pragma once

#include "app/wire/LanBytes.h"
#include "gamecore/match/LockstepMessage.h"

namespace quarters::lan {

void writeGame(ByteWriter& out, const GameDefinition& game);
void writeValues(ByteWriter& out, const Schema& schema, const RuleValues& values);
void writePlayer(ByteWriter& out, const Player& player);

// These throw a Breach. Rules and options are checked as those of a file are.
const GameDefinition& readGame(ByteReader& in, const GameList& games);
RuleValues readValues(ByteReader& in, const Schema& schema);
Player readPlayer(ByteReader& in, const GameList& games);

} // namespace quarters::lan
