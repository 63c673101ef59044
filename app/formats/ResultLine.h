// The one line of JSON in which the command line reports a match.
#pragma once

#include "gamecore/match/Match.h"

#include <optional>
#include <string>

namespace quarters {

/// The result is the match's own status, unless a player resigned.
std::string resultLine(const Match& match, const std::optional<Status>& result = {});

} // namespace quarters
