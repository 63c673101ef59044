// Lets a program that speaks the Tetris Bot Protocol play a seat.
#pragma once

#include "gamecore/game/BotProtocol.h"

namespace quarters::tetris {

std::unique_ptr<BotAdapter> createProtocolSeat(const RuleValues& values, int seat);

} // namespace quarters::tetris
