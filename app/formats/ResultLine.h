// The one line of JSON in which the command line reports a match.
#pragma once

#include "gamecore/match/Match.h"

#include <string>

namespace quarters {

std::string resultLine(const Match& match);

} // namespace quarters
