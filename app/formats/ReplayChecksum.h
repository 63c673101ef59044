// A replay's checksum is a hash of its text as Quarters writes it. It catches accidents and idle edits.
// Scores need no more, since they come from playing it again.
#pragma once

#include "app/formats/Json.h"
#include "gamecore/game/GameDefinition.h"

namespace quarters {

/// Hashes all but the checksum itself, with the keys in their present order.
std::string checksumOf(Json replay);

/// The same JSON value as Quarters would have written it, whatever a tool has since done to the order of
/// its keys and the spelling of its numbers.
Json asWritten(const Json& replay, const GameList& games);

} // namespace quarters
