#include "editor/tools/Placer.h"

#include "gamecore/logic/Vocabulary.h"

#include <ranges>
#include <utility>

namespace quarters {

Placer::Placer(LayeredDrawing before, Layering layering)
    : m_before(std::move(before))
    , m_layering(std::move(layering))
    , m_things(m_layering.thingsIn(m_before))
    , m_firstEntries(m_before.ground().symbols().size(), noEntry)
{
    const QRect arena = m_before.area();
    for (int thing = 0; thing < std::ssize(m_things); ++thing) {
        const QRect cover = m_layering.coverOf(m_things[thing]) & arena;
        for (int y = cover.top(); y <= cover.bottom(); ++y) {
            for (int x = cover.left(); x <= cover.right(); ++x) {
                const auto entry = static_cast<int>(m_entries.size());
                m_entries.push_back({thing, std::exchange(m_firstEntries[y * arena.width() + x], entry)});
            }
        }
    }

    // A thing joins the others of its kind. The first of a kind goes into the first layer that will do.
    int usual = groundLayer + 1;
    while (usual < std::ssize(m_before.layers) && !takesNewThings(usual))
        ++usual;
    m_homes.fill(usual);
    for (const PlacedSymbol& thing : m_things | std::views::reverse) {
        if (m_layering.isStrong(thing.layer))
            m_homes[static_cast<unsigned char>(thing.symbol)] = thing.layer;
    }
}

int Placer::firstEntryAt(Cell cell) const
{
    const CellGrid& ground = m_before.ground();
    return ground.contains(cell) ? m_firstEntries[cell.y * ground.width() + cell.x] : noEntry;
}

std::optional<PlacedSymbol> Placer::topAt(Cell cell, std::optional<int> otherLayer) const
{
    const auto counts = [&](int layer) { return layer == otherLayer || m_layering.isStrong(layer); };
    for (int entry = firstEntryAt(cell); entry != noEntry; entry = m_entries[entry].below) {
        if (const PlacedSymbol& thing = m_things[m_entries[entry].thing]; counts(thing.layer))
            return thing;
    }
    if (m_before.ground().isFilled(cell) && counts(groundLayer))
        return PlacedSymbol{groundLayer, cell, m_before.ground().at(cell)};
    return std::nullopt;
}

std::optional<PlacedSymbol> Placer::seenAt(Cell cell) const
{
    if (const std::optional<PlacedSymbol> strong = topAt(cell))
        return strong;
    const int entry = firstEntryAt(cell);
    return entry != noEntry ? m_things[m_entries[entry].thing] : topAt(cell, groundLayer);
}

QRect Placer::withWholeThings(QRect area) const
{
    for (QRect earlier; std::exchange(earlier, area) != area;) {
        for (const PlacedSymbol& thing : m_things) {
            const QRect footprint = m_layering.footprintOf(thing);
            if (footprint.width() > 1 && m_layering.isStrong(thing.layer) && footprint.intersects(area))
                area |= footprint & m_before.area();
        }
    }
    return area;
}

int Placer::layerFor(char symbol, bool isOfGround) const
{
    const bool isBuiltIn = m_layering.meaningOf(symbol).isBuiltIn;
    if (isOfGround && !isBuiltIn) // Only the ground can hold a portal.
        return groundLayer;
    if (m_layering.current != groundLayer)
        return m_layering.current;
    return isBuiltIn && m_layering.hasGround ? groundLayer : m_homes[static_cast<unsigned char>(symbol)];
}

bool Placer::takesNewThings(int layer) const
{
    return m_layering.isStrong(layer) && !m_layering.roleOf(layer).isLater;
}

/// A crate can stand on a target, but a door takes the place of a wall.
bool Placer::canShareCell(const PlacedSymbol& a, const PlacedSymbol& b) const
{
    const SymbolMeaning& first = m_layering.meaningOf(a);
    const SymbolMeaning& second = m_layering.meaningOf(b);
    return first.isInvented() && second.isInvented() && first.liesFlat != second.liesFlat;
}

void Placer::makeRoom(LayeredDrawing& drawing, const PlacedSymbol& newcomer) const
{
    const auto clear = [&](Cell cell) {
        if (m_layering.isStrong(groundLayer))
            drawing.ground().set(cell, CellGrid::empty);
        for (int entry = firstEntryAt(cell); entry != noEntry; entry = m_entries[entry].below) {
            const PlacedSymbol& old = m_things[m_entries[entry].thing];
            CellGrid& layer = drawing.layers[old.layer];
            if (m_layering.isStrong(old.layer) && m_layering.footprintOf(old).contains(pointOf(cell))
                && !canShareCell(old, newcomer) && layer.at(old.cell) == old.symbol)
                layer.set(old.cell, CellGrid::empty);
        }
    };
    const int size = m_layering.meaningOf(newcomer).size;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x)
            clear(newcomer.cell + Cell{x, y});
    }
}

bool Placer::put(LayeredDrawing& drawing, const PlacedSymbol& newcomer) const
{
    if (!drawing.ground().contains(newcomer.cell))
        return true;
    const auto count = static_cast<int>(drawing.layers.size());
    const auto hasRoom = [&](int layer) {
        const char held = layer < count ? drawing.layers[layer].at(newcomer.cell) : CellGrid::empty;
        return held == CellGrid::empty || held == newcomer.symbol;
    };
    int layer = newcomer.layer;
    if (layer != groundLayer && m_layering.current == groundLayer && !hasRoom(layer)) {
        layer = groundLayer + 1;
        while (layer < count && !(takesNewThings(layer) && hasRoom(layer)))
            ++layer;
    }
    if (layer > logic::maxLayers)
        return false;
    if (layer >= count)
        drawing.layers.resize(layer + 1, CellGrid(drawing.ground().width(), drawing.ground().height()));
    drawing.layers[layer].set(newcomer.cell, newcomer.symbol);
    return true;
}

} // namespace quarters
