// Names that come from another computer, made fit to show and to keep.
#pragma once

#include "app/store/text/Names.h"
#include "gamecore/party/Messages.h"

#include <QString>

namespace quarters::lan {

inline constexpr int maxPresetNameLength = 48;

/// tidyName() for the UTF-8 of a message.
std::string plainName(const std::string& name, int maxLength);

/// The names are empty for the room's computer players.
std::array<QString, maxSeats> seatNamesOf(const party::Begin& begin);

/// The message with every name and hint made plain. A player without a name is given one.
party::Message withPlainWords(party::Message message);

} // namespace quarters::lan
