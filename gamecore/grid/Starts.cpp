#include "gamecore/grid/Starts.h"

#include "gamecore/game/Input.h"

namespace quarters {

Rule startsRule(Text label, Text help, const GridShape& arena)
{
    return {.key = "starts",
            .label = std::move(label),
            .help = std::move(help),
            .maximum = maxSeats,
            .grid = arena};
}

Rule snakesRule(int fewest, Text help)
{
    return {.key = "players",
            .label = phrase("Grid", "Players"),
            .help = std::move(help),
            .minimum = fewest,
            .maximum = maxSeats};
}

Rule wrapRule()
{
    return {.key = "wrap",
            .label = phrase("Grid", "Wrap at the edges"),
            .help = phrase(
                "Grid",
                "The snake leaves at one edge and comes back at the other. Otherwise the edges are solid."),
            .settable = Settable::ForEveryone};
}

void checkStart(const Arena& arena, const CellGrid& walls, Cell start, std::optional<Direction> heading,
                const std::string& key, Problems& problems)
{
    const auto report
        = [&](const Text& message) { problems.push_back({key, message.arg(start.x).arg(start.y), start}); };
    if (walls.at(start) == CellGrid::solid)
        report(phrase("Grid", "The start at [%1, %2] is inside a wall."));
    else if (walls.isFilled(start))
        report(phrase("Grid", "The start at [%1, %2] must be on an empty cell."));
    else if (const Cell ahead = heading ? arena.next(start, *heading) : start;
             !arena.contains(ahead) || walls.at(ahead) == CellGrid::solid)
        report(phrase("Grid", "The start at [%1, %2] faces a wall."));
}

} // namespace quarters
