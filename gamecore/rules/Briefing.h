// What a level's author gives its players beside the rules. It travels with a match, into replays and rooms,
// and changes nothing in the game.
#pragma once

#include <array>
#include <string>

namespace quarters {

struct Briefing {
    std::string hint;    ///< Shown before and during play.
    std::string goal;    ///< In the designer's words. If it is empty, the rules say what the goal is.
    std::string scenery; ///< The place that the level is drawn as.

    friend bool operator==(const Briefing&, const Briefing&) = default;
};

/// Each text with the key that files give it.
inline constexpr std::array briefingFields{std::pair("hint", &Briefing::hint),
                                           std::pair("goal", &Briefing::goal),
                                           std::pair("scenery", &Briefing::scenery)};

} // namespace quarters
