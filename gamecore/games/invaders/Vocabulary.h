// What Space Invaders offers to a level's logic.
#pragma once

#include "gamecore/flyers/FieldLogic.h"
#include "gamecore/games/invaders/Screen.h"

namespace quarters::invaders {

inline constexpr int invaderKind = flyers::foeKind;
inline constexpr int shieldKind = 1;
inline constexpr int saucerKind = 2;

inline const logic::Vocabulary& vocabulary()
{
    static const logic::Vocabulary words{
        .kinds
        = {{.name = "invader", .symbols = "GCM", .label = phrase("Logic", "invader"), .canBeDestroyed = true},
           {.name = "shield", .symbols = "=", .label = phrase("Logic", "shield"), .canBeDestroyed = true},
           {.name = "saucer", .symbols = "U", .label = phrase("Logic", "saucer"), .canBeDestroyed = true}},
        .counters = flyers::shooterCounters(),
        .clearance = 4};
    return words;
}

inline constexpr flyers::Space screenSpace(screen::width, screen::height, screen::cellSize,
                                           flyers::Space::Edges::End);

constexpr Vector middleOf(const Rect& body)
{
    return {Fixed::ratio(2 * body.x + body.width, 2), Fixed::ratio(2 * body.y + body.height, 2)};
}

/// From pixels to cells.
inline flyers::Box boxOf(const Rect& body)
{
    return {screenSpace.inCells(middleOf(body)),
            screenSpace.inCells(middleOf({0, 0, body.width, body.height}))};
}

} // namespace quarters::invaders
