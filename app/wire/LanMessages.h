// One message of the LAN protocol as bytes.
#pragma once

#include "gamecore/party/Messages.h"

#include <string>
#include <string_view>

namespace quarters::lan {

// An event is a seat and one byte, which has the button's index or the code for leaving, and a flag.
inline constexpr unsigned pressedFlag = 0x80;
inline constexpr unsigned leaveCode = 0x7f;
inline constexpr int mostMs = UINT16_MAX;

std::string writeMessage(const party::Message& message);

/// Throws a ConnectionError unless the bytes are exactly one message. Rules and options are checked as those
/// of a file are.
party::Message readMessage(std::string_view bytes, const GameList& games);

} // namespace quarters::lan
