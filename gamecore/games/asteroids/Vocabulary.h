// What Asteroids offers to a level's logic.
#pragma once

#include "gamecore/flyers/FieldLogic.h"
#include "gamecore/games/asteroids/Body.h"

namespace quarters::asteroids {

inline constexpr int rockKind = flyers::foeKind;
inline constexpr int saucerKind = 1;

inline const logic::Vocabulary& vocabulary()
{
    static const logic::Vocabulary words{.kinds = {{"rock", "321"}, {"saucer", "U"}},
                                         .counters = flyers::shooterCounters(),
                                         .clearance = 4,
                                         .unused = {"motion=march"}};
    return words;
}

constexpr flyers::Space spaceOf(Field field)
{
    constexpr int cellSize = 40;
    return {field.width, field.height, cellSize, flyers::Space::Edges::Wrap};
}

} // namespace quarters::asteroids
