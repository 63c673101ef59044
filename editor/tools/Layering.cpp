#include "editor/tools/Layering.h"

#include <algorithm>

namespace quarters {

std::optional<char> Layering::symbolOf(const std::string& kind) const
{
    const auto found = std::ranges::find(meanings, kind, &SymbolMeaning::kind);
    if (kind.empty() || found == meanings.end())
        return std::nullopt;
    return static_cast<char>(found - meanings.begin());
}

QRect Layering::footprintOf(const PlacedSymbol& placed) const
{
    const int size = meaningOf(placed).size;
    return {placed.cell.x, placed.cell.y, size, size};
}

QRect Layering::coverOf(const PlacedSymbol& placed) const
{
    const int overhang = meaningOf(placed).overhang;
    return footprintOf(placed).adjusted(-overhang, -overhang, overhang, overhang);
}

std::vector<PlacedSymbol> Layering::thingsIn(const LayeredDrawing& drawing) const
{
    // Strong layers lie over faint ones, and among both, what stands lies over what is flat.
    std::array<std::vector<PlacedSymbol>, 4> tiers;
    for (int layer = groundLayer + 1; layer < std::ssize(drawing.layers); ++layer) {
        if (roleOf(layer).showing == Showing::Hidden)
            continue;
        const int lowest = isStrong(layer) ? 2 : 0;
        for (const Cell cell : drawing.layers[layer].filledCells()) {
            const char symbol = drawing.layers[layer].at(cell);
            tiers[lowest + (meaningOf(symbol).liesFlat ? 0 : 1)].push_back({layer, cell, symbol});
        }
    }
    std::vector<PlacedSymbol> things;
    for (const std::vector<PlacedSymbol>& tier : tiers)
        things.insert(things.end(), tier.begin(), tier.end());
    return things;
}

} // namespace quarters
