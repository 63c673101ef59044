// Lets a program that speaks the 2010 Google AI Challenge's protocol play a seat. That knows two snakes and
// no portals, so it is shown its nearest rival, and the rest as walls.
#pragma once

#include "gamecore/game/BotProtocol.h"

namespace quarters::blockade {

std::unique_ptr<BotAdapter> createContestSeat(const RuleValues& rules, int seat);

} // namespace quarters::blockade
