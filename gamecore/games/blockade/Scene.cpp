#include "gamecore/games/blockade/Scene.h"

#include "gamecore/base/Hash.h"

#include <algorithm>
#include <optional>

namespace quarters::blockade {

namespace {

/// The neighbour of a cell that is nearest to where the flood began, if it reached any.
std::optional<Cell> stepBack(const FloodFill& area, Cell cell)
{
    const Direction way = std::ranges::min(
        allDirections, {}, [&](Direction side) { return area.distanceTo(cell + offset(side)); });
    if (area.distanceTo(cell + offset(way)) == FloodFill::unreached)
        return std::nullopt;
    return cell + offset(way);
}

/// Where to put the rival in the scene: its own cell if that is near, and otherwise a cell on its way here.
Cell placeInSceneOf(Cell rival, const FloodFill& area)
{
    constexpr int withinSight = BitGrid::maxSide / 2 - 8;
    while (area.distanceTo(*stepBack(area, rival)) > withinSight)
        rival = *stepBack(area, rival);
    return rival;
}

/// The moves that do not crash. Where the search will not see all of an area, its size decides.
std::vector<Direction> movesInto(const std::array<const FloodFill*, 4>& areas, int percentOfLargest)
{
    const auto roomIn = [](const FloodFill* area) { return area != nullptr ? area->count() : 0; };
    const int largest = roomIn(std::ranges::max(areas, {}, roomIn));
    std::vector<Direction> moves;
    for (const Direction direction : allDirections) {
        if (const int room = roomIn(areas[static_cast<int>(direction)]);
            room > 0 && 100 * room >= percentOfLargest * largest)
            moves.push_back(direction);
    }
    return moves;
}

} // namespace

void SceneFinder::Box::include(Cell cell)
{
    first = {std::min(first.x, cell.x), std::min(first.y, cell.y)};
    last = {std::max(last.x, cell.x), std::max(last.y, cell.y)};
}

bool SceneFinder::Box::isTooLarge() const
{
    return std::max(last.x - first.x, last.y - first.y) >= BitGrid::maxSide;
}

std::array<const FloodFill*, 4> SceneFinder::findAreas(const Snapshot& position, Box& box)
{
    const Arena arena{position.taken.width(), position.taken.height()};
    std::array<const FloodFill*, 4> areas{};
    for (std::size_t way = 0; way < areas.size(); ++way) {
        const Cell to = position.heads[0] + offset(allDirections[way]);
        if (!position.isFree(to))
            continue;
        for (const FloodFill* known : areas) {
            if (known != nullptr && known->distanceTo(to) != FloodFill::unreached)
                areas[way] = known;
        }
        if (areas[way] != nullptr)
            continue;
        m_areas[way].run(arena, to, [&](Cell cell) { return position.isFree(cell); });
        areas[way] = &m_areas[way];
        for (const Cell cell : m_areas[way].cells())
            box.include(cell);
    }
    return areas;
}

Scene SceneFinder::sceneOf(const Snapshot& position)
{
    const Cell head = position.heads[0];
    Cell rival = position.heads[1];
    Box box{head, head};
    const auto areas = findAreas(position, box);
    const auto shared = std::ranges::find_if(
        areas, [&](const FloodFill* area) { return area != nullptr && stepBack(*area, rival); });

    Scene scene{.isAlone = shared == areas.end()};
    if (!scene.isAlone) {
        m_rivalsOwn.run({position.taken.width(), position.taken.height()}, rival, [&](Cell cell) {
            return position.isFree(cell) && (*shared)->distanceTo(cell) == FloodFill::unreached;
        });
        for (const Cell cell : m_rivalsOwn.cells())
            box.include(cell);
    }

    if (box.isTooLarge()) {
        constexpr int sight = (BitGrid::maxSide - 1) / 2;
        box = {{std::max(box.first.x, head.x - sight), std::max(box.first.y, head.y - sight)},
               {std::min(box.last.x, head.x + sight), std::min(box.last.y, head.y + sight)}};
        scene.moves = movesInto(areas, scene.isAlone ? 100 : 50);
        if (!scene.isAlone)
            rival = placeInSceneOf(rival, **shared);
    } else {
        scene.moves = movesInto(areas, 0);
    }

    scene.grid = BitGrid(box.last.x - box.first.x + 1, box.last.y - box.first.y + 1);
    scene.heads
        = {scene.grid.spotOf(head - box.first), scene.isAlone ? 0 : scene.grid.spotOf(rival - box.first)};
    scene.keys.resize((scene.grid.words() + 1) * 64);
    for (int y = box.first.y; y <= box.last.y; ++y) {
        for (int x = box.first.x; x <= box.last.x; ++x) {
            const Spot spot = scene.grid.spotOf(Cell{x, y} - box.first);
            scene.keys[spot] = Hash().add(x).add(y).value();
            if (position.isFree({x, y}) && Cell{x, y} != rival)
                scene.free.flip(spot);
        }
    }
    return scene;
}

} // namespace quarters::blockade
