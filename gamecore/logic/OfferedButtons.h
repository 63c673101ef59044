// Which of a game's buttons a player has in a level.
#pragma once

#include "gamecore/game/Button.h"
#include "gamecore/logic/ActionSearch.h"

namespace quarters::logic {

/// Some buttons go with one choice of an option, such as a way of steering, and some with a rule, which a
/// sentence may set. The rules are empty where any may come.
inline bool isOffered(const Button& button, const RuleValues& rules, const RuleValues& options)
{
    const auto isPossible = [&rules](const std::string& rule) { return mayBeOn(rules, rule); };
    if (!rules.empty() && !button.rules.empty() && std::ranges::none_of(button.rules, isPossible))
        return false;
    if (rules.contains(button.unless) && isPossible(button.unless))
        return false;
    return button.option.empty() || std::get<std::string>(options.at(button.option)) == button.choice;
}

} // namespace quarters::logic
