#include "gamecore/grid/GridWorld.h"

#include <algorithm>

namespace quarters {

using logic::Item;

GridLogic::GridLogic(const std::shared_ptr<const logic::Program>& program, const Maze& maze,
                     const logic::Players& players, logic::Clock theClock, std::uint64_t seed)
    : interpreter(program, players, theClock, seed)
    , clock(theClock)
{
    if (program)
        things = GridThings(*program, maze.arena(),
                            static_cast<int>(std::ranges::count(maze.drawing().symbols(), CellGrid::solid)));
}

void GridLogic::draw(Frame& frame) const
{
    if (!isActive())
        return;
    things.draw(frame);
    interpreter.draw(frame);
}

void GridLogic::inspect(Inspection& fields, int seats) const
{
    if (!isActive())
        return;
    things.inspect(fields);
    interpreter.inspect(fields);
    logic::report(std::array{&interpreter}, seats, [this](int kind) { return things.count(kind); }, fields);
}

CellGrid withStartingLayers(CellGrid drawing, const logic::Program& program)
{
    for (const logic::Layer& layer : program.layers) {
        for (const auto& [cell, kind, symbol] : layer.things) {
            if (!layer.isLater && kind < program.builtInKinds() && !drawing.isFilled(cell))
                drawing.set(cell, symbol);
        }
    }
    return drawing;
}

logic::Vocabulary gridVocabulary(std::vector<logic::BuiltInKind> kinds,
                                 std::vector<logic::BuiltInCounter> counters)
{
    kinds.insert(kinds.begin(), {"wall", {CellGrid::solid}, phrase("Logic", "wall")});
    return {.kinds = std::move(kinds),
            .counters = std::move(counters),
            .unused = {"hits", "pull", "firesEvery", "motion=march"}};
}

void GridWorld::start()
{
    m_logic.interpreter.start(*this);
    m_things.settle();
}

void GridWorld::runSentences()
{
    m_logic.interpreter.run(*this, m_events);
    m_things.settle();
}

void GridWorld::lengthen(int seat, int cells)
{
    GridSnake& snake = *m_snakes[seat];
    snake.growthOwed = std::min(snake.growthOwed + cells, Arena::maxSide * Arena::maxSide);
    for (; snake.growthOwed < 0 && snake.isOnBoard() && snake.trail.length() > 1; ++snake.growthOwed) {
        m_changes.note(snake.trail.tail());
        snake.trail.shrink();
        m_changes.note(snake.trail.tail());
        snake.motion.rest();
    }
    snake.growthOwed = std::max(0, snake.growthOwed);
}

void GridWorld::setWraps(bool wraps)
{
    m_things.setWraps(wraps);
    for (int seat = 0; seat < m_seats; ++seat)
        m_snakes[seat]->trail.setWraps(wraps);
    m_changes.noteEverything();
}

std::optional<Vector> GridWorld::placeOf(int seat) const
{
    return m_snakes[seat]->isOnBoard() ? std::optional(logic::placeOfCell(m_snakes[seat]->trail.head()))
                                       : std::nullopt;
}

int GridWorld::visit(int kind, const std::function<bool(const Item&)>& visitor) const
{
    if (kind == wallKind) {
        bool goesOn = true;
        for (Cell cell; cell.y < arena().height && goesOn; ++cell.y) {
            for (cell.x = 0; cell.x < arena().width && goesOn; ++cell.x)
                goesOn = !(isWall(cell) || m_things.hasWaitingWall(cell))
                    || visitor({kind, logic::placeOfCell(cell)});
        }
        return arena().width * arena().height;
    }
    const std::vector<GridThing>& things = m_things.all();
    for (int index = 0; index < std::ssize(things); ++index) {
        if (things[index].kind == kind && things[index].state != GridThing::State::Gone
            && !visitor({kind, logic::placeOfCell(things[index].cell), index}))
            return index;
    }
    return static_cast<int>(things.size());
}

bool GridWorld::has(int kind, Cell cell) const
{
    return kind == wallKind ? isWall(cell) : m_things.has(kind, cell);
}

bool GridWorld::isOn(int seat, int kind) const
{
    return m_snakes[seat]->isOnBoard() && has(kind, m_snakes[seat]->trail.head());
}

bool GridWorld::isUnder(const Item& thing, int kind) const
{
    return m_things.allCells(logic::nearestCell(thing.place), kindNumbered(thing.kind).size,
                             [&](Cell cell) { return !arena().contains(cell) || has(kind, cell); });
}

bool GridWorld::isFree(int kind, Cell cell) const
{
    return m_things.allCells(cell, kindNumbered(kind).size, [this](Cell part) {
        return arena().contains(part) && !m_things.isTaken(part) && isBare(part);
    });
}

bool GridWorld::isBare(Cell cell) const
{
    const auto isEmpty = [cell](const GridSnake* snake) {
        return !snake->isOnBoard() || snake->trail.at(cell) == Trail::empty;
    };
    return !isWall(cell) && !portal::isEnd(m_bottomWalls.at(cell))
        && std::all_of(m_snakes.begin(), m_snakes.begin() + m_seats, isEmpty);
}

bool GridWorld::isUnderSnake(Cell cell) const
{
    return std::any_of(m_snakes.begin(), m_snakes.begin() + m_seats,
                       [cell](const GridSnake* snake) { return snake->covers(cell); });
}

bool GridWorld::isClearOfSnakes(Cell corner, int size) const
{
    return m_things.allCells(corner, size,
                             [this](Cell cell) { return !arena().contains(cell) || !isUnderSnake(cell); });
}

void GridWorld::put(int kind, Vector place, char /*symbol*/, logic::Arrival arrival)
{
    using enum GridThing::State;
    const Cell cell = logic::nearestCell(place);
    if (kind == wallKind) {
        if (isWall(cell) || m_things.hasWaitingWall(cell) || portal::isEnd(m_bottomWalls.at(cell)))
            return;
        isUnderSnake(cell) ? m_things.setWallWaiting(cell, true) : setWall(cell, true);
    } else if (const logic::Kind& made = kindNumbered(kind); made.isObstacle()) {
        m_things.add(kind, cell, isClearOfSnakes(cell, made.size) ? Present : Waiting);
    } else {
        m_things.add(kind, cell,
                     made.touch == logic::Touch::Deadly && arrival == logic::Arrival::InPlay ? Warning
                                                                                             : Present);
    }
}

void GridWorld::take(const Item& thing)
{
    const Cell cell = logic::nearestCell(thing.place);
    if (thing.kind != wallKind) {
        m_things.setState(thing.id, GridThing::State::Gone);
    } else if (isWall(cell)) {
        setWall(cell, false);
    } else {
        m_things.setWallWaiting(cell, false);
    }
}

void GridWorld::setWall(Cell cell, bool isThere)
{
    if (isThere)
        makeRoomForWall(cell);
    for (int seat = 0; seat < m_seats; ++seat)
        m_snakes[seat]->trail.setWall(cell, isThere);
    m_things.countWalls(isThere ? 1 : -1);
    m_changes.note(cell);
    for (const Direction side : allDirections) { // Walls are drawn joined to their neighbours.
        if (const Cell beside = arena().next(cell, side); arena().contains(beside))
            m_changes.note(beside);
    }
}

void GridWorld::clearStage()
{
    m_things.clear();
    for (Cell cell; cell.y < arena().height; ++cell.y) {
        for (cell.x = 0; cell.x < arena().width; ++cell.x) {
            if (const bool belongs = m_bottomWalls.at(cell) == CellGrid::solid; belongs != isWall(cell))
                setWall(cell, belongs);
        }
    }
    m_changes.noteEverything();
}

} // namespace quarters
