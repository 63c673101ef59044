#include "gamecore/games/snake/World.h"

#include "gamecore/games/snake/Vocabulary.h"

namespace quarters::snake {

void Snake::World::removeLosers()
{
    const SeatSet losers = m_game.m_logic.interpreter.losers();
    for (int seat = 0; seat < m_game.seats() && m_game.isParty(); ++seat) {
        if (losers[seat] && !m_game.racer(seat).isOut())
            m_game.leave(seat, events());
    }
}

SeatSet Snake::World::seatsInPlay() const
{
    SeatSet seats;
    for (int seat = 0; seat < m_game.seats(); ++seat)
        seats[seat] = !m_game.racer(seat).isOut();
    return seats;
}

std::int64_t Snake::counter(int seat, int builtIn) const
{
    const Racer& own = racer(seat);
    switch (builtIn) {
    case logic::scoreCounter:
        return own.tally.score;
    case logic::deathsCounter:
        return own.tally.deaths;
    case fruitsCounter:
        return own.tally.fruitEaten;
    case lengthCounter:
        return own.trail.length();
    default:
        return own.tally.moves;
    }
}

int Snake::World::count(int kind) const
{
    return kind == fruitKind ? static_cast<int>(m_game.m_fruit.size()) : GridWorld::count(kind);
}

int Snake::World::visit(int kind, const std::function<bool(const logic::Item&)>& visitor) const
{
    if (kind != fruitKind)
        return GridWorld::visit(kind, visitor);
    for (const Cell cell : m_game.m_fruit) {
        if (!visitor({kind, logic::placeOfCell(cell)}))
            break;
    }
    return count(kind);
}

bool Snake::World::has(int kind, Cell cell) const
{
    return kind == fruitKind ? m_game.hasFruit(cell) : GridWorld::has(kind, cell);
}

void Snake::World::add(int seat, int builtIn, int amount)
{
    if (builtIn == lengthCounter)
        lengthen(seat, amount);
    else
        addToScore(m_game.m_racers[seat].tally.score, amount);
}

void Snake::World::put(int kind, Vector place, char symbol, logic::Arrival arrival)
{
    const Cell cell = logic::nearestCell(place);
    if (kind != fruitKind)
        GridWorld::put(kind, place, symbol, arrival);
    else if (count(kind) < logic::maxThings && isBare(cell) && !m_game.hasFruit(cell))
        m_game.placeFruit(cell);
}

void Snake::World::take(const logic::Item& thing)
{
    thing.kind == fruitKind ? takeFruit(logic::nearestCell(thing.place)) : GridWorld::take(thing);
}

void Snake::World::takeFruit(Cell cell)
{
    if (!m_game.hasFruit(cell))
        return;
    // Sentences take fruit in the order of the list, so the search is short.
    m_game.m_fruit.erase(std::ranges::find(m_game.m_fruit, cell));
    m_game.clearFruit(cell);
    m_game.m_racers.redraw(cell);
}

/// Each snake keeps its length, and grows to it from its start, where the new stage's walls cannot be in its
/// way.
void Snake::World::clearStage()
{
    for (const Cell cell : std::exchange(m_game.m_fruit, {}))
        m_game.clearFruit(cell);
    std::array<int, maxSeats> lengths{};
    for (int seat = 0; seat < m_game.seats(); ++seat) {
        const Racer& own = m_game.racer(seat);
        if (own.hasCrashed()) // The game is over, and its picture stays.
            return;
        lengths[seat] = own.isOnBoard() ? own.trail.length() + own.growthOwed : 0;
        m_game.m_racers.takeOff(seat);
    }
    GridWorld::clearStage();
    for (int seat = 0; seat < m_game.seats(); ++seat) {
        if (lengths[seat] == 0)
            continue;
        m_game.startAgain(seat, 1, false, m_game.rules().stepByKey ? 0 : stagePauseTicks);
        m_game.m_racers[seat].growthOwed = lengths[seat] - 1;
    }
}

void Snake::World::setRule(std::optional<int> seat, const Rule& rule, const RuleValue& value)
{
    m_game.m_rules.set(seat, rule, value);
    if (rule.key == "wrap")
        setWraps(m_game.rules().wrap);
    else if (rule.key == "movesPerSecond" && seat)
        m_game.m_racers[*seat].pace.setSpeed(m_game.m_rules.of(*seat).movesPerSecond);
}

} // namespace quarters::snake
