// The picture in one square cell.
#pragma once

#include "gamecore/game/Color.h"

#include <cstdint>

namespace quarters {

enum class TileShape : std::uint8_t {
    Empty,
    Wall,
    Block, ///< Bevelled.
    Ghost, ///< The outline of a block.
    Flash, ///< A bright cell, toned down for players who ask for less flashing.
    Fruit,
    Body, ///< A rounded band that joins the linked sides.
    Head,
    Tail,
    Crash,
    Portal,     ///< A ring round its letter.
    PortalExit, ///< Where a one-way portal leads: a broken ring round the letter.
    Stretch,    ///< The part of a body between its `tip` and its `end`, on its way to the side that it faces.
    Lump,       ///< What a body has swallowed.
};

/// The sides of a cell, as bits.
namespace side {
inline constexpr std::uint8_t top = 1;
inline constexpr std::uint8_t right = 2;
inline constexpr std::uint8_t bottom = 4;
inline constexpr std::uint8_t left = 8;
} // namespace side

inline constexpr std::uint8_t opaque = 255;
inline constexpr std::uint8_t ghostOpacity = 80;

/// The marks on a patterned body.
enum class Motif : std::uint8_t { Dots, Bars, Rings, Diamonds, Crosses, Squares, Rails };

struct Tile {
    TileShape shape = TileShape::Empty;
    Color color = Color::Ink;
    std::uint8_t links = 0;  ///< The sides at which a body or a wall joins its neighbours.
    std::uint8_t facing = 0; ///< The side that a head looks at.
    bool patterned = false;  ///< Tells another player's body from the first's without colour.
    std::uint8_t opacity = opaque;
    char letter = 0; ///< Tells which portal leads where. With none, a ring is all that is drawn.

    Motif motif = Motif::Dots;

    /// Along a stretch, in parts of the way through its cell. It tapers over the cell's length after the tip.
    static constexpr std::int8_t parts = 16;
    std::int8_t tip = -parts;
    std::int8_t end = parts;

    friend constexpr bool operator==(const Tile&, const Tile&) = default;
};

} // namespace quarters
