#include "gamecore/grid/Starts.h"

namespace quarters {

void checkStart(const Arena& arena, const CellGrid& walls, Cell start, Direction heading,
                const std::string& key, Problems& problems)
{
    const auto report
        = [&](const Text& message) { problems.push_back({key, message.arg(start.x).arg(start.y), start}); };
    const Cell ahead = arena.next(start, heading);
    if (walls.isFilled(start))
        report(phrase("Grid", "The start at [%1, %2] is inside a wall."));
    else if (!arena.contains(ahead) || walls.isFilled(ahead))
        report(phrase("Grid", "The start at [%1, %2] faces a wall."));
}

} // namespace quarters
