// The expert, speaking the Tetris Bot Protocol.
#pragma once

#include "gamecore/game/BotProtocol.h"

namespace quarters::tetris {

std::unique_ptr<MessageBot> createProtocolExpert();

} // namespace quarters::tetris
