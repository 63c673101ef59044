// One lockstep message as bytes.
#pragma once

#include "gamecore/match/LockstepMessage.h"

#include <string>
#include <string_view>

namespace quarters::lan {

std::string writeMessage(const Message& message);

/// Throws a Breach unless the bytes are exactly one message. Rules and options are checked as those
/// of a file are, and must be for one of these games that plays over the LAN.
Message readMessage(std::string_view bytes, const GameList& games);

} // namespace quarters::lan
