// What Snake offers to a level's logic.
#pragma once

#include "gamecore/grid/GridWorld.h"

namespace quarters::snake {

inline constexpr int fruitKind = 1;
inline constexpr int fruitsCounter = logic::firstOwnCounter;
inline constexpr int lengthCounter = fruitsCounter + 1;
inline constexpr int movesCounter = lengthCounter + 1;

inline const logic::Vocabulary& vocabulary()
{
    static const logic::Vocabulary words
        = gridVocabulary({{"fruit", {Maze::fruit}}}, {{"fruits"}, {"length", true}, {"moves"}});
    return words;
}

} // namespace quarters::snake
