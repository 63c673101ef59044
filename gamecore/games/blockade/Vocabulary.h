// What Blockade offers to a level's logic.
#pragma once

#include "gamecore/grid/GridWorld.h"

namespace quarters::blockade {

inline constexpr int lengthCounter = logic::firstOwnCounter;

inline const logic::Vocabulary& vocabulary()
{
    static const logic::Vocabulary words = gridVocabulary(
        {}, {{"length", phrase("Logic", "length"), true}, {"moves", phrase("Logic", "moves")}});
    return words;
}

} // namespace quarters::blockade
