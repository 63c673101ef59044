// The one line of JSON in which the command line reports a match.
#pragma once

#include "gamecore/match/Match.h"

#include <optional>
#include <string>

namespace quarters {

/// The outcome is the match's own, unless a player resigned.
std::string resultLine(const Match& match, std::optional<Outcome> outcome = {});

} // namespace quarters
