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
    std::string hint; ///< What the author tells the player, before and during play.
    /// The kinds of computer player in the seats after the first. Only wins against them earn a medal.
    std::vector<std::string> opponents;
    std::string goal;    ///< In the designer's words. If it is empty, the game words the goal.
    std::string scenery; ///< The place that the level is drawn as. It changes only the look.

    Briefing briefing() const { return {hint, goal, scenery}; }

    friend bool operator==(const Preset&, const Preset&) = default;
};

} // namespace quarters
