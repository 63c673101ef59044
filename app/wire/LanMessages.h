// One message of the duel protocol as bytes. Its Bye and Ping serve the room protocol too.
#pragma once

#include "gamecore/match/LockstepMessage.h"

#include <string>
#include <string_view>

namespace quarters::lan {

/// Whether the first release could play it.
bool fitsTheDuelProtocol(const Offer& offer);

std::string writeMessage(const Message& message);

/// Throws a Breach unless the bytes are exactly one message. Rules and options are checked as those
/// of a file are, and must be for one of these games that plays over the LAN.
Message readMessage(std::string_view bytes, const GameList& games);

} // namespace quarters::lan
