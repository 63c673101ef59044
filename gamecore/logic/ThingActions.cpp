#include "gamecore/logic/ThingActions.h"

#include <algorithm>

namespace quarters::logic {

void ThingActions::place(const Layer& layer)
{
    for (auto thing = layer.things.begin(); thing != layer.things.end() && !isExhausted(); ++thing)
        put(thing->kind, placeOfCell(thing->cell), thing->symbol);
}

void ThingActions::stage(const Layer& layer)
{
    m_searchesLeft -= maxSeats * m_program.boardSize.x * m_program.boardSize.y + maxThings;
    m_world.clearStage();
    m_arrival = Arrival::AtTheStart;
    place(layer);
}

void ThingActions::spawn(const Action& action, const Site& here)
{
    if (action.where == Action::Where::OnKind) {
        // Each gets a thing of its own to appear on, for as long as there are enough.
        std::vector<Item> bases = thingsOf(action.object);
        keepRandom(bases, action.amount);
        for (int made = 0; made < action.amount && !bases.empty() && !isExhausted(); ++made)
            put(action.subject, bases[made % bases.size()].place);
        return;
    }
    for (int made = 0; made < action.amount && !isExhausted(); ++made) {
        std::optional<Vector> place = here.place;
        if (action.where == Action::Where::Random) {
            const std::optional<Cell> cell = randomFreeCell(action.subject);
            place = cell ? std::optional(placeOfCell(*cell)) : std::nullopt;
        }
        if (!place)
            return;
        put(action.subject, *place);
    }
}

void ThingActions::removeOrChange(const Action& action, const Site& here)
{
    const bool isHere = action.where == Action::Where::Here;
    const bool changes = action.word == Action::Word::Change;
    if (isHere && here.fact != nullptr && here.fact->isGone && here.fact->thing.kind == action.subject) {
        if (changes) // The new thing takes the place of the one that has just been collected or destroyed.
            put(action.object, here.fact->thing.place);
        return;
    }
    std::vector<Item> things = isHere ? thingsAt(action.subject, here) : thingsOf(action.subject);
    if (action.amount > 0)
        keepRandom(things, action.amount);
    for (const Item& thing : things) {
        if (!mayChange(thing.kind))
            return;
        m_world.take(thing);
        if (changes)
            put(action.object, thing.place);
    }
}

bool ThingActions::isCovered(int kind, int cover)
{
    if (isExhausted() || m_world.count(kind) == 0 || m_world.count(cover) == 0)
        return false;
    struct {
        int cover;
        bool holds = true;
    } test{cover};
    // It captures no more than two pointers, which a std::function holds without allocating.
    m_searchesLeft -= m_world.visit(kind, [this, &test](const Item& thing) {
        m_searchesLeft -= maxThingSize;
        test.holds = m_world.isUnder(thing, test.cover);
        return test.holds;
    });
    return test.holds;
}

void ThingActions::put(int kind, Vector place, char symbol)
{
    if (symbol == 0 && kind < m_program.builtInKinds())
        symbol = m_program.vocabulary->kinds[kind].symbols.front();
    if (mayChange(kind))
        m_world.put(kind, place, symbol, m_arrival);
}

bool ThingActions::mayChange(int kind)
{
    const bool hasRoom = m_changesLeft > 0;
    m_changesLeft -= hasRoom ? m_program.kinds[kind].size * m_program.kinds[kind].size : 0;
    return hasRoom;
}

std::vector<Item> ThingActions::thingsOf(int kind)
{
    std::vector<Item> things;
    m_searchesLeft -= m_world.visit(kind, [&things](const Item& thing) {
        things.push_back(thing);
        return true;
    });
    return things;
}

std::vector<Item> ThingActions::thingsAt(int kind, const Site& here)
{
    if (here.fact != nullptr && here.fact->thing.kind == kind)
        return {here.fact->thing};
    if (!here.place)
        return {};
    const int size = m_program.kinds[kind].size;
    const auto misses = [size](Fixed apart) { return apart <= -1 || apart >= size; };
    std::vector<Item> things = thingsOf(kind);
    std::erase_if(things, [place = *here.place, misses](const Item& thing) {
        return misses(place.x - thing.place.x) || misses(place.y - thing.place.y);
    });
    return things;
}

void ThingActions::keepRandom(std::vector<Item>& things, int count)
{
    const auto all = static_cast<int>(things.size());
    if (count >= all)
        return;
    for (int kept = 0; kept < count; ++kept)
        std::swap(things[kept], things[m_random.between(kept, all - 1)]);
    things.resize(count);
}

std::optional<Cell> ThingActions::randomFreeCell(int kind)
{
    const Cell board = m_program.boardSize;
    const int size = m_program.kinds[kind].size;
    const auto isFree = [&](Cell cell) {
        m_searchesLeft -= size * size;
        return m_world.isFree(kind, cell);
    };
    // Guessing is quickest until the board is nearly full.
    constexpr int guesses = 32;
    for (int guess = 0; guess < guesses; ++guess) {
        const int x = m_random.below(board.x);
        if (const Cell cell{x, m_random.below(board.y)}; isFree(cell) && !isNearPlayer(kind, cell))
            return cell;
    }
    Cells far;
    Cells near;
    for (Cell cell; cell.y < board.y && !isExhausted(); ++cell.y) {
        for (cell.x = 0; cell.x < board.x; ++cell.x) {
            if (isFree(cell))
                (isNearPlayer(kind, cell) ? near : far).push_back(cell);
        }
    }
    const Cells& best = far.empty() ? near : far;
    return best.empty() ? std::nullopt : std::optional(m_random.pick(best));
}

bool ThingActions::isNearPlayer(int kind, Cell cell) const
{
    const int clearance = m_program.vocabulary->clearance;
    const int size = m_program.kinds[kind].size;
    // The field may wrap, so a player across an edge counts as near.
    const auto isNear = [&](int player, int thing, int length) {
        return (player - thing + clearance - 1 + length) % length < size + 2 * (clearance - 1);
    };
    const SeatSet seats = m_world.seatsInPlay();
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (const auto place = seats[seat] ? m_world.placeOf(seat) : std::nullopt; place
            && isNear(place->x.rounded(), cell.x, m_program.boardSize.x)
            && isNear(place->y.rounded(), cell.y, m_program.boardSize.y))
            return true;
    }
    return false;
}

} // namespace quarters::logic
