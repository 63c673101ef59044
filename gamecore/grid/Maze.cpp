#include "gamecore/grid/Maze.h"

#include "gamecore/game/Frame.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace quarters {

portal::Links portal::linksIn(const CellGrid& drawing)
{
    Links links;
    const std::string_view symbols = drawing.symbols();
    for (int index = 0; index < std::ssize(symbols); ++index) {
        if (const char symbol = symbols[index]; isEnd(symbol)) {
            Link& link = links[linkOf(symbol)];
            (isExit(symbol) ? link.exits : link.entrances)
                .push_back({index % drawing.width(), index / drawing.width()});
        }
    }
    return links;
}

std::vector<Symbol> Maze::palette()
{
    return {{"#", phrase("Grid", "Wall")},
            {std::string(portal::letters), phrase("Grid", "Portal"), Symbol::Role::Portal},
            {std::string(portal::exitLetters), phrase("Grid", "One-way exit"), Symbol::Role::PortalExit}};
}

Cells portal::Link::ends() const
{
    Cells cells = exits.empty() ? entrances : exits;
    if (isOneWay())
        cells.push_back(entrances[entrances.size() / 2]);
    cells.resize(std::min<std::size_t>(cells.size(), 2));
    return cells;
}

void Maze::drawSigns(Frame& frame) const
{
    if (!m_hasPortals)
        return;
    for (const portal::Link& link : links()) {
        for (const Cell end : link.ends())
            frame.signs.push_back({frame.board.areaOf(end), lookOf(drawing(), end).tile});
    }
}

CellLook Maze::lookOf(const CellGrid& drawing, Cell cell)
{
    const char symbol = drawing.at(cell);
    if (symbol == fruit)
        return {{.shape = TileShape::Fruit, .color = Color::Red}};
    if (portal::isEnd(symbol)) {
        // No portal has a colour like the fruit's red or the snake's green.
        constexpr std::array colors{Color::Purple, Color::Yellow, Color::Blue, Color::Ink, Color::Cyan};
        const int link = portal::linkOf(symbol);
        return {{.shape = portal::isExit(symbol) ? TileShape::PortalExit : TileShape::Portal,
                 .color = colors[link % colors.size()],
                 .letter = portal::letters[link]}};
    }
    Tile wall{.shape = TileShape::Wall, .color = Color::Wall};
    for (const Direction direction : allDirections) {
        if (drawing.at(cell + offset(direction)) == CellGrid::solid)
            wall.links |= sideOf(direction);
    }
    return {wall};
}

Problems Maze::check(const CellGrid& drawing, const std::string& key)
{
    Problems problems;
    const portal::Links links = portal::linksIn(drawing);
    for (std::size_t index = 0; index < links.size(); ++index) {
        const portal::Link& link = links[index];
        const auto report = [&](const Text& message, Cell cell) {
            const Text named
                = message.arg(portal::letters.substr(index, 1)).arg(portal::exitLetters.substr(index, 1));
            problems.push_back({key, named.arg(cell.x).arg(cell.y), cell});
        };
        if (link.isUnused() || link.isOneWay() || link.isTwoWay())
            continue;
        if (link.exits.size() > 1)
            report(phrase("Grid", R"(Portal %1 has a second exit "%2" at [%3, %4].)"), link.exits[1]);
        else if (link.entrances.empty())
            report(phrase("Grid", R"(No portal %1 leads to the exit "%2" at [%3, %4].)"), link.exits[0]);
        else if (link.entrances.size() == 1)
            report(
                phrase("Grid", R"(Portal %1 at [%3, %4] leads nowhere. Add a second %1, or an exit "%2".)"),
                link.entrances[0]);
        else
            report(
                phrase("Grid", R"(Portal %1 has a third cell at [%3, %4]. Keep two, or add an exit "%2".)"),
                link.entrances[2]);
    }
    return problems;
}

Maze::Maze(const Arena& arena, const CellGrid& drawing)
    : m_arena(arena)
    , m_drawn(std::make_shared<const Drawn>(Drawn{drawing, portal::linksIn(drawing)}))
    , m_hasPortals(!std::ranges::all_of(links(), &portal::Link::isUnused))
{
}

bool Maze::isDeadEnd(Cell cell) const
{
    // A snake that has come out of a portal can go back into it, since its head never stands there again.
    const auto waysOut = [&](Direction side) {
        const Cell beside = m_arena.next(cell, side);
        return isWall(beside) ? 0 : 1 + static_cast<int>(portal::isEntrance(drawing().at(beside)));
    };
    return std::transform_reduce(allDirections.begin(), allDirections.end(), 0, std::plus(), waysOut) < 2
        && portalsTo(cell).empty();
}

Cell Maze::throughPortal(Cell cell) const
{
    const portal::Link& link = links()[portal::linkOf(drawing().at(cell))];
    if (!link.exits.empty())
        return link.exits.front();
    return link.entrances.front() == cell ? link.entrances.back() : link.entrances.front();
}

std::span<const Cell> Maze::portalsTo(Cell cell) const
{
    const char symbol = drawing().at(cell);
    if (!portal::isEnd(symbol))
        return {};
    const portal::Link& link = links()[portal::linkOf(symbol)];
    const std::span entrances(link.entrances);
    if (portal::isExit(symbol))
        return entrances;
    if (!link.isTwoWay())
        return {};
    return entrances.front() == cell ? entrances.last(1) : entrances.first(1);
}

} // namespace quarters
