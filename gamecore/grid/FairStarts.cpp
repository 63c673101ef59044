#include "gamecore/grid/FairStarts.h"

#include "gamecore/base/Angle.h"
#include "gamecore/grid/FloodFill.h"
#include "gamecore/grid/Starts.h"
#include "gamecore/grid/Territory.h"

#include <algorithm>
#include <numeric>

namespace quarters {
namespace {

int squaredGap(Cell a, Cell b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/// The floor that is joined to the first given start, or else the largest stretch of it.
Cells commonFloor(const Maze& maze, const Cells& given)
{
    const auto isFloor = [&](Cell cell) { return !maze.isWall(cell); };
    FloodFill fill;
    if (!given.empty()) {
        fill.run(maze, given.front(), isFloor);
        return fill.cells();
    }
    Cells largest;
    std::vector<bool> seen(maze.arena().slotCount());
    for (const Cell seed : maze.drawing().cellsWith(CellGrid::empty)) {
        if (seen[maze.arena().slotOf(seed)])
            continue;
        fill.run(maze, seed, isFloor);
        for (const Cell cell : fill.cells())
            seen[maze.arena().slotOf(cell)] = true;
        if (fill.cells().size() > largest.size())
            largest = fill.cells();
    }
    return largest;
}

bool hasRunway(const Maze& maze, Cell cell, Direction way, int moves)
{
    for (; moves > 0; --moves) {
        cell = maze.next(cell, way);
        if (maze.isWall(cell))
            return false;
    }
    return true;
}

/// The cells that a snake can start on: bare, and with a few moves of room if enough are.
Cells launchPads(const Maze& maze, const Cells& floor, int seats)
{
    Cells pads;
    for (const int runway : {3, 1}) {
        pads.clear();
        std::ranges::copy_if(floor, std::back_inserter(pads), [&](Cell cell) {
            return !maze.drawing().isFilled(cell) && std::ranges::any_of(allDirections, [&](Direction way) {
                return hasRunway(maze, cell, way, runway);
            });
        });
        if (std::ssize(pads) >= 4 * seats)
            break;
    }
    std::ranges::sort(pads);
    return pads;
}

/// Evenly spaced on an ellipse within the floor's bounds, and as symmetrical as cells allow.
Cells ringOn(const Cells& floor, int seats)
{
    const auto [left, right] = std::ranges::minmax(floor, {}, &Cell::x);
    const auto [top, bottom] = std::ranges::minmax(floor, {}, &Cell::y);
    const auto along = [](int low, int high, Fixed share) {
        const int inset
            = ((Fixed(1) - abs(share) * Fixed::ratio(2, 3)) * Fixed::ratio(high - low, 2)).rounded();
        return share < Fixed() ? low + inset : high - inset;
    };
    Cells ring;
    for (int seat = 0; seat < seats; ++seat) {
        const Angle angle = Angle::degrees(180) + Angle::degrees(180 + 360 * seat, seats);
        ring.push_back({along(left.x, right.x, angle.cosine()), along(top.y, bottom.y, angle.sine())});
    }
    return ring;
}

/// 0 if all have the same.
std::int64_t unfairness(const Maze& maze, const Cells& starts)
{
    const std::vector<int> ground = groundOfEach(maze, starts);
    const std::int64_t total = std::reduce(ground.begin(), ground.end());
    std::int64_t sum = 0;
    for (const int own : ground)
        sum += std::abs(own * std::ssize(ground) - total);
    return sum;
}

/// Nudges the starts from `firstFree` on, in ever smaller steps, for as long as that is fairer.
void evenOut(const Maze& maze, const Cells& pads, std::size_t firstFree, Cells& starts)
{
    const Arena& arena = maze.arena();
    const Cells origins = starts;
    const int reach = std::max(1, std::max(arena.width, arena.height) / 6);
    int triesLeft = 1'500'000 / arena.slotCount(); // A few hundredths of a second on any arena.
    std::int64_t least = unfairness(maze, starts);
    const auto improves = [&](std::size_t seat, Cell to) {
        if (least == 0 || squaredGap(to, origins[seat]) > reach * reach
            || !std::ranges::binary_search(pads, to)
            || std::ranges::any_of(
                starts, [&](Cell other) { return other != starts[seat] && squaredGap(other, to) < 9; })
            || triesLeft == 0)
            return false;
        --triesLeft;
        Cells moved = starts;
        moved[seat] = to;
        const std::int64_t found = unfairness(maze, moved);
        if (found >= least)
            return false;
        least = found;
        starts = std::move(moved);
        return true;
    };
    for (int step = std::max(1, reach / 2); step > 0;) {
        const std::int64_t before = least;
        for (std::size_t seat = firstFree; seat < starts.size(); ++seat) {
            for (const Cell nudge : {Cell{0, -step},
                                     {step, 0},
                                     {0, step},
                                     {-step, 0},
                                     {step, step},
                                     {-step, -step},
                                     {step, -step},
                                     {-step, step}}) {
                if (improves(seat, starts[seat] + nudge))
                    break;
            }
        }
        step = least < before ? step : step / 2;
    }
}

/// The way with the longest run, in which ground where another can cut in counts only as far again as its
/// own. Of equals, clockwise round the ring.
Direction safestHeading(const Maze& maze, const Territory& territory, int seat, Cell start)
{
    const Arena& arena = maze.arena();
    const Cell outwards{2 * start.x + 1 - arena.width, 2 * start.y + 1 - arena.height};
    return std::ranges::max(allDirections, {}, [&](Direction way) {
        int run = 0;
        int ownRun = 0;
        for (Cell cell = maze.next(start, way); cell != start && run < Arena::maxSide && !maze.isWall(cell);
             cell = maze.next(cell, way)) {
            ownRun += ownRun == run && territory.ownerOf(cell) == seat ? 1 : 0;
            ++run;
        }
        const Cell step = offset(way);
        return std::tuple(run > 0, std::min(run, 2 * ownRun), outwards.x * step.y - outwards.y * step.x);
    });
}

Territory territoryAtTheStart(const Maze& maze, const Cells& starts)
{
    Territory territory;
    territory.share(maze, starts, [&](Cell cell) { return !maze.isWall(cell); });
    return territory;
}

enum class Care : std::uint8_t { Rough, Fair };

std::vector<Start> placeStarts(const Maze& maze, const Starts& given, int seats, Care care)
{
    Cells cells;
    for (int seat = 0; seat < seats && seat < std::ssize(given); ++seat)
        cells.push_back(given[seat].cell);
    if (const std::size_t fixed = cells.size(); std::ssize(cells) < seats) {
        const Cells floor = commonFloor(maze, cells);
        const Cells pads = launchPads(maze, floor, seats);
        Cells ring = floor.empty() ? Cells() : ringOn(floor, seats);
        for (const Cell cell : cells)
            ring.erase(
                std::ranges::min_element(ring, {}, [&](Cell place) { return squaredGap(place, cell); }));
        Cells vacant = pads;
        for (const Cell place : ring) {
            std::erase_if(vacant, [&](Cell pad) { return std::ranges::count(cells, pad) > 0; });
            if (!vacant.empty())
                cells.push_back(
                    std::ranges::min(vacant, {}, [&](Cell pad) { return squaredGap(pad, place); }));
        }
        if (care == Care::Fair)
            evenOut(maze, pads, fixed, cells);
    }
    const Territory territory = territoryAtTheStart(maze, cells);
    std::vector<Start> starts;
    starts.reserve(cells.size());
    for (int seat = 0; seat < std::ssize(cells); ++seat) {
        const auto heading = seat < std::ssize(given) ? given[seat].heading : std::nullopt;
        starts.push_back({cells[seat], heading.value_or(safestHeading(maze, territory, seat, cells[seat]))});
    }
    return starts;
}

} // namespace

std::vector<int> groundOfEach(const Maze& maze, const Cells& starts)
{
    return territoryAtTheStart(maze, starts).sizes();
}

std::vector<Start> fairStarts(const Maze& maze, const Starts& given, int seats)
{
    return placeStarts(maze, given, seats, Care::Fair);
}

std::vector<Start> roughStarts(const Maze& maze, const Starts& given, int seats)
{
    return placeStarts(maze, given, seats, Care::Rough);
}

Problems checkStarts(const Maze& maze, const Starts& given, int seats)
{
    Problems problems;
    const std::vector<Start> starts = roughStarts(maze, given, seats);
    for (auto start = starts.begin(); start != starts.end(); ++start) {
        const Cell cell = start->cell;
        if (std::ranges::find(starts.begin(), start, cell, &Start::cell) != start)
            problems.push_back(
                {"starts", phrase("Grid", "Two players would start at [%1, %2].").arg(cell.x).arg(cell.y),
                 cell});
        else
            checkStart(maze.arena(), maze.drawing(), cell, start->heading, "starts", problems);
    }
    if (problems.empty() && std::ssize(starts) < seats)
        problems.push_back(
            {"players", plural("Grid", "The arena has no room for %n player(s) to start.").count(seats)});
    return problems;
}

} // namespace quarters
