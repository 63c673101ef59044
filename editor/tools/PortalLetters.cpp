#include "editor/tools/PortalLetters.h"

#include "gamecore/grid/Maze.h"

#include <algorithm>
#include <ranges>

namespace quarters {

std::optional<char> nextPortalLetter(const CellGrid& cells, bool isExit)
{
    const portal::Links links = portal::linksIn(cells);
    auto found = std::ranges::find_if(links, [isExit](const portal::Link& link) {
        if (isExit)
            return link.exits.empty() && !link.isUnused() && !link.isTwoWay();
        return link.entrances.size() + link.exits.size() == 1;
    });
    if (found == links.end())
        found = std::ranges::find_if(links, &portal::Link::isUnused);
    if (found == links.end())
        return std::nullopt;
    return (isExit ? portal::exitLetters : portal::letters)[found - links.begin()];
}

Clip withOwnPortals(Clip clip, const CellGrid& destination)
{
    const auto isPortal = [](const PlacedSymbol& placed) {
        return placed.layer == groundLayer && portal::isEnd(placed.symbol);
    };
    if (std::ranges::none_of(clip.symbols, isPortal))
        return clip;
    CellGrid copy = clip.toDrawing().ground();
    const portal::Links theirs = portal::linksIn(destination);
    const portal::Links ours = portal::linksIn(copy);
    std::size_t spare = 0;
    for (std::size_t index = 0; index < ours.size(); ++index) {
        const portal::Link& link = ours[index];
        // More ways into a one-way portal do no harm, and neither does the end that a portal waits for.
        const bool isWhole = link.isOneWay() || link.isTwoWay();
        const bool clashes = isWhole
            ? !theirs[index].isUnused()
            : theirs[index].isTwoWay() || (!link.exits.empty() && !theirs[index].exits.empty());
        if (link.isUnused() || !clashes)
            continue;
        while (spare < ours.size() && !(ours[spare].isUnused() && theirs[spare].isUnused()))
            ++spare;
        if (spare == ours.size())
            break;
        for (const Cell cell : link.entrances)
            copy.set(cell, portal::letters[spare]);
        for (const Cell cell : link.exits)
            copy.set(cell, portal::exitLetters[spare]);
        ++spare;
    }
    for (PlacedSymbol& placed : clip.symbols | std::views::filter(isPortal))
        placed.symbol = copy.at(placed.cell);
    return clip;
}

} // namespace quarters
