// What Snake offers to a level's logic.
#pragma once

#include "gamecore/grid/Maze.h"
#include "gamecore/logic/Vocabulary.h"

namespace quarters::snake {

inline constexpr int fruitKind = 1;
inline constexpr int fruitsCounter = logic::firstOwnCounter;
inline constexpr int lengthCounter = fruitsCounter + 1;
inline constexpr int movesCounter = lengthCounter + 1;

inline const logic::Vocabulary& vocabulary()
{
    static const logic::Vocabulary words{.kinds = {{"wall", {CellGrid::solid}}, {"fruit", {Maze::fruit}}},
                                         .counters = {{"fruits"}, {"length", true}, {"moves"}},
                                         .unused = {"hits", "pull", "firesEvery", "motion=march"}};
    return words;
}

} // namespace quarters::snake
