// Something that a flyer did in this tick, and that the referee or a level's logic counts. Unlike Events,
// deeds are part of the match.
#pragma once

#include "gamecore/base/Fixed.h"
#include "gamecore/flyers/Crew.h"

namespace quarters::flyers {

struct Deed {
    enum class Word : std::uint8_t {
        Fired,
        Hit, ///< A player has hit something that is worth hitting.
        Died,
        Touched,
        Destroyed,
    };

    Word word = Word::Fired;
    std::optional<Owner> by; ///< None if no player did it.
    int kind = 0;            ///< The built-in kind that was touched or destroyed.
    Vector center;           ///< Where that was, in pixels.
};

} // namespace quarters::flyers
