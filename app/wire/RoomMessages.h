// One message of the room protocol as bytes.
#pragma once

#include "gamecore/party/Messages.h"

#include <string>
#include <string_view>

namespace quarters::lan {

/// Those below it are the duel protocol's.
inline constexpr int firstRoomKind = 16;

std::string writeRoomMessage(const party::Message& message);

/// Throws a Breach unless the bytes are exactly one message. Rules and options are checked as those of a file
/// are.
party::Message readRoomMessage(std::string_view bytes, const GameList& games);

} // namespace quarters::lan
