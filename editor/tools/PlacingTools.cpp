#include "editor/tools/PlacingTools.h"

#include "editor/tools/PortalLetters.h"
#include "gamecore/grid/Maze.h"

#include <algorithm>

namespace quarters {

bool StartTool::spans() const
{
    const auto pressed = std::ranges::find(before().starts, press().cell, &StartCell::cell);
    return pressed != before().starts.end() && pressed->heading == context().brush.heading;
}

void StartTool::moveTo(Cell cell)
{
    startOver();
    if (!before().ground().contains(press().cell))
        return;
    Starts& starts = context().drawing.starts;
    const bool isOnStart = std::ranges::count(starts, press().cell, &StartCell::cell) > 0;
    if (!isOnStart && (std::ssize(starts) < context().seats || press().isShifted || starts.empty()))
        starts.push_back({press().cell});
    const auto moved = std::ranges::min_element(starts, {}, [this](const StartCell& start) {
        return (pointOf(start.cell) - pointOf(press().cell)).manhattanLength();
    });
    m_hasMoved = m_hasMoved || cell != press().cell;
    moved->cell = context().inside(cell);
    if (!isOnStart || !m_hasMoved)
        moved->heading = context().brush.heading;

    Starts images
        = context().symmetry.imagesOf(*moved, before().ground().width(), before().ground().height());
    images.resize(std::min<std::size_t>(images.size(), context().seats));
    if (images.size() < 2)
        return;
    // The moved start keeps its place in the list, which is its seat.
    std::swap(images.front(), images[std::min<std::size_t>(moved - starts.begin(), images.size() - 1)]);
    starts.resize(std::max(starts.size(), images.size()));
    std::ranges::copy(images, starts.begin());
}

bool PortalTool::isOnPortal() const
{
    return portal::isEnd(before().ground().at(press().cell));
}

void PortalTool::moveTo(Cell cell)
{
    startOver();
    CellGrid& cells = context().drawing.ground();
    if (isOnPortal()) {
        cells.setFilled(press().cell, false);
        cells.set(context().inside(cell), before().ground().at(press().cell));
    } else if (cells.contains(press().cell)) {
        for (const Cell image : context().imagesOf(context().inside(cell))) {
            if (const auto letter = nextPortalLetter(cells, context().brush.kind == Brush::Kind::NextExit))
                paintOnce({groundLayer, image, *letter});
        }
    }
}

void Pipette::moveTo(Cell cell)
{
    const Starts& starts = before().starts;
    const std::optional<PlacedSymbol> seen = placer().seenAt(cell);
    if (const auto start = std::ranges::find(starts, cell, &StartCell::cell); start != starts.end()) {
        context().brush = {.kind = Brush::Kind::Start, .heading = start->heading};
    } else if (seen) {
        const SymbolMeaning& meaning = context().layering.meaningOf(*seen);
        if (meaning.isInvented())
            context().brush = Brush::ofThing(meaning.kind);
        else if (meaning.isBuiltIn || seen->layer == groundLayer)
            context().brush = {.symbol = seen->symbol};
    }
}

} // namespace quarters
