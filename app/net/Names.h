// Names that come from another computer, made fit to show and to keep.
#pragma once

#include "app/store/text/Names.h"
#include "gamecore/match/LockstepMessage.h"
#include "gamecore/party/Messages.h"

#include <QString>

namespace quarters::lan {

inline constexpr int maxPresetNameLength = 48;

/// tidyName() for the UTF-8 of a message.
std::string plainName(const std::string& name, int maxLength);

/// With a plain name that is not empty.
Player withPlainName(Player player, int seat);

/// Empty for the room's computer players.
std::array<QString, maxSeats> seatNamesOf(const party::Begin& begin);

/// With every name and hint in it made plain.
party::Message withPlainWords(party::Message message);

} // namespace quarters::lan
