// Decides which layer a thing goes into, and what it replaces there. It judges by the drawing as it was when
// the stroke began, so passing a cell twice does no more than passing it once.
#pragma once

#include "editor/tools/Layering.h"

namespace quarters {

class Placer {
public:
    Placer(LayeredDrawing before, Layering layering);

    const LayeredDrawing& before() const { return m_before; }

    /// The topmost of what is seen at that cell in the strong layers, and in that other one.
    std::optional<PlacedSymbol> topAt(Cell cell, std::optional<int> otherLayer = std::nullopt) const;
    /// Likewise, or else the topmost of what is seen there faintly.
    std::optional<PlacedSymbol> seenAt(Cell cell) const;
    /// The area, grown until it cuts through no large thing of the strong layers.
    QRect withWholeThings(QRect area) const;

    /// Where that symbol goes if it is painted or pasted. It may be a layer that has yet to be made.
    int layerFor(char symbol, bool isOfGround) const;
    /// Removes whatever cannot share its cells with the newcomer.
    void makeRoom(LayeredDrawing& drawing, const PlacedSymbol& newcomer) const;
    /// If the cell of its layer is taken, it goes into another layer, or a new one. Returns false if the
    /// level has no room for a new one.
    bool put(LayeredDrawing& drawing, const PlacedSymbol& newcomer) const;

private:
    static constexpr int noEntry = -1;

    /// One of the things whose picture covers a cell. A cell's entries form a list, from the top down.
    struct Entry {
        int thing = 0;
        int below = noEntry;
    };

    int firstEntryAt(Cell cell) const;
    bool takesNewThings(int layer) const;
    bool canShareCell(const PlacedSymbol& a, const PlacedSymbol& b) const;

    LayeredDrawing m_before;
    Layering m_layering;
    std::vector<PlacedSymbol> m_things;
    std::vector<Entry> m_entries;
    std::vector<int> m_firstEntries;
    std::array<int, 256> m_homes{}; ///< The layer for each symbol.
};

} // namespace quarters
