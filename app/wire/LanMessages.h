// One message of the LAN protocol as bytes.
#pragma once

#include "gamecore/party/Messages.h"

#include <string>
#include <string_view>

namespace quarters::lan {

std::string writeMessage(const party::Message& message);

/// Throws a ConnectionError unless the bytes are exactly one message. Rules and options are checked as those
/// of a file are.
party::Message readMessage(std::string_view bytes, const GameList& games);

} // namespace quarters::lan
