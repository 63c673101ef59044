// What Asteroids offers to a level's logic.
#pragma once

#include "gamecore/flyers/FieldLogic.h"
#include "gamecore/games/asteroids/Body.h"

namespace quarters::asteroids {

inline constexpr int rockKind = flyers::foeKind;
inline constexpr int saucerKind = 1;
inline constexpr int pixelsPerCell = 40;

inline const logic::Vocabulary& vocabulary()
{
    static const logic::Vocabulary words{.kinds = {{.name = "rock",
                                                    .symbols = "321",
                                                    .label = phrase("Logic", "rock"),
                                                    .canBeTouched = true,
                                                    .canBeDestroyed = true},
                                                   {.name = "saucer",
                                                    .symbols = "U",
                                                    .label = phrase("Logic", "saucer"),
                                                    .canBeTouched = true,
                                                    .canBeDestroyed = true}},
                                         .counters = flyers::shooterCounters(),
                                         .clearance = 4,
                                         .unused = {"motion=march"}};
    return words;
}

constexpr flyers::Space spaceOf(Field field)
{
    return {field.width, field.height, pixelsPerCell, flyers::Space::Edges::Wrap};
}

} // namespace quarters::asteroids
