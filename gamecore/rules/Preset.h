// A named set of rules for one game.
#pragma once

#include "gamecore/rules/Briefing.h"
#include "gamecore/rules/RuleValues.h"

#include <string>

namespace quarters {

struct Preset {
    std::string game;
    std::string name;
    std::string description;
    RuleValues rules; ///< Every rule, those at their default too.
    std::string author;
    Briefing briefing;
    /// The kinds of computer player in the seats after the first. Only wins against them earn a medal.
    std::vector<std::string> opponents;

    friend bool operator==(const Preset&, const Preset&) = default;
};

} // namespace quarters
