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
    static const logic::Vocabulary words = [] {
        logic::Vocabulary own = gridVocabulary({{.name = "fruit",
                                                 .symbols = {Maze::fruit},
                                                 .label = phrase("Logic", "fruit"),
                                                 .canBeTouched = true}},
                                               {{"fruits", phrase("Logic", "fruit eaten")},
                                                {"length", phrase("Logic", "length"), true},
                                                {"moves", phrase("Logic", "moves")}});
        own.puzzleRule = "stepByKey";
        own.puzzleUnit = plural("Snake", "move(s)");
        return own;
    }();
    return words;
}

} // namespace quarters::snake
