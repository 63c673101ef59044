// What the tools must know about a drawing's layers and symbols.
#pragma once

#include "editor/tools/LayeredDrawing.h"

#include <array>

namespace quarters {

/// The tools work on the layers that are shown strongly.
enum class Showing : std::uint8_t { Hidden, Faint, Strong };

struct LayerRole {
    Showing showing = Showing::Strong;
    bool isLater = false; ///< It is not there at the start, so the editor puts no new kind of thing in it.

    friend bool operator==(const LayerRole&, const LayerRole&) = default;
};

/// What a symbol stands for in the layers above the ground.
struct SymbolMeaning {
    std::string kind;       ///< The name of the designer's kind, if it is one.
    bool isBuiltIn = false; ///< It is one of the game's own kinds, and means the same in the ground.
    bool liesFlat = false;  ///< Players pass over it, so another thing can stand on it.
    int size = 1;           ///< The side of the square that it takes up.
    int overhang = 0;       ///< By how many cells its picture reaches beyond that square.
    int spacing = 1;        ///< How far apart a stroke places them, so that they do not overlap.

    bool isInvented() const { return !kind.empty(); }

    friend bool operator==(const SymbolMeaning&, const SymbolMeaning&) = default;
};

struct Layering {
    std::vector<LayerRole> roles; ///< A layer beyond these is one that the stroke in hand has made.
    /// The layer to paint in. With the ground, the tools choose a layer for each thing.
    int current = groundLayer;
    bool hasGround = true;
    std::array<SymbolMeaning, 256> meanings;

    LayerRole roleOf(int layer) const { return layer < std::ssize(roles) ? roles[layer] : LayerRole(); }
    bool isStrong(int layer) const { return roleOf(layer).showing == Showing::Strong; }

    SymbolMeaning& meaningOf(char symbol) { return meanings[static_cast<unsigned char>(symbol)]; }
    const SymbolMeaning& meaningOf(char symbol) const { return meanings[static_cast<unsigned char>(symbol)]; }
    /// In the ground a letter is a portal or a block, whichever kind has that letter in the layers.
    const SymbolMeaning& meaningOf(const PlacedSymbol& placed) const
    {
        return meaningOf(placed.layer == groundLayer ? CellGrid::empty : placed.symbol);
    }
    /// Gives nothing if that kind of the designer's has no symbol.
    std::optional<char> symbolOf(const std::string& kind) const;

    /// The cells that it takes up, and those that its picture covers.
    QRect footprintOf(const PlacedSymbol& placed) const;
    QRect coverOf(const PlacedSymbol& placed) const;

    /// All that can be seen above the ground, in the order in which it is drawn.
    std::vector<PlacedSymbol> thingsIn(const LayeredDrawing& drawing) const;

    friend bool operator==(const Layering&, const Layering&) = default;
};

} // namespace quarters
