#include "gamecore/grid/ThingSeeker.h"

namespace quarters {

CellGrid dangersAround(const GridThings& things, const Arena& arena)
{
    CellGrid dangers(arena.width, arena.height);
    for (const GridThing& thing : things.all()) {
        const logic::Kind& kind = things.kindOf(thing);
        const bool roams = kind.touch == logic::Touch::Deadly && kind.motion != logic::Motion::Still;
        if (!thing.isVisible() || !(roams || kind.losesIfTouched))
            continue;
        const int margin = roams ? 1 : 0;
        things.allCells(thing.cell - Cell{margin, margin}, kind.size + 2 * margin, [&](Cell cell) {
            dangers.setFilled(cell, true);
            return true;
        });
    }
    return dangers;
}

std::optional<ThingSeeker::Target> ThingSeeker::choose(const GridThings& things, Cell head,
                                                       const FloodFill& fromHead,
                                                       const std::vector<Target>& others)
{
    ++m_moves;
    for (const GridThing& thing : things.all()) {
        if (thing.isVisible() && things.covers(thing, head))
            m_lastOn[thing.kind] = m_moves;
    }

    std::optional<Target> best;
    const auto costOf
        = [&](const Target& target) { return std::pair(target.staleness, fromHead.distanceTo(target.cell)); };
    const auto consider = [&](const Target& target) {
        const int distance = fromHead.distanceTo(target.cell);
        if (distance != FloodFill::unreached && distance > 0 && (!best || costOf(target) < costOf(*best)))
            best = target;
    };
    for (const GridThing& thing : things.all()) {
        const logic::Kind& kind = things.kindOf(thing);
        if (!thing.isVisible() || !kind.isWanted)
            continue;
        const auto staleness = kind.touch == logic::Touch::Collect ? stalenessOfAPrize : m_lastOn[thing.kind];
        things.allCells(thing.cell, kind.size, [&](Cell cell) {
            if (things.arena().contains(cell))
                consider({cell, thing.kind, staleness});
            return true;
        });
    }
    std::ranges::for_each(others, consider);
    return best;
}

} // namespace quarters
