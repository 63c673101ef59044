#include "gamecore/games/snake/Snake.h"

#include "gamecore/game/Ranks.h"
#include "gamecore/game/SeatLook.h"
#include "gamecore/game/Verdict.h"

#include <algorithm>

namespace quarters::snake {

namespace {

constexpr Ticks enteringTicks = ticksPerSecond;

constexpr Sound eatSound{
    .wave = Waveform::Triangle, .fromHz = 523, .ms = 55, .volume = 60, .notes = 2, .semitones = {0, 7}};
constexpr Sound crashSound{.wave = Waveform::Noise, .fromHz = 1800, .toHz = 120, .ms = 450, .volume = 70};
constexpr Sound victorySound{.wave = Waveform::Triangle,
                             .fromHz = 523,
                             .ms = 120,
                             .volume = 60,
                             .notes = 5,
                             .semitones = {0, 4, 7, 12, 16}};

} // namespace

Snake::Snake(const Rules& rules, const SeatOptions<Options>& /*options*/, std::uint64_t seed)
    : m_level(std::make_shared<const Level>(Level{rules, rules.allStarts(), FruitCells(rules),
                                                  rules.fruitToWin(), !rules.placedFruit().empty()}))
    , m_random(seed)
    , m_fruit(rules.placedFruit())
    , m_goal(m_level->fruitToWin > 0, rules.timeLimitSeconds, rules.format().ranking)
{
    for (int seat = 0; seat < std::ssize(m_level->starts); ++seat)
        m_racers.add(layOut(seat, false));
    scatterFruit();
}

/// A new snake at the seat's start. As much of it as fits lies straight behind its head, and the rest grows.
Racer Snake::layOut(int seat, bool isIntangible) const
{
    const auto [head, heading] = m_level->starts[seat];
    const auto isTaken = [&](Cell cell) {
        return !rules().arena().contains(cell) || rules().walls.isFilled(cell)
            || (!isIntangible && m_racers.isAnothers(seat, cell)) || std::ranges::count(m_fruit, cell) > 0
            || std::ranges::count(m_level->starts, cell, &Start::cell) > 0;
    };
    Cell tail = head;
    for (int length = 1; length < rules().startLength && !isTaken(tail - offset(heading)); ++length)
        tail = tail - offset(heading);

    Trail trail(seats() == 0 ? rules().maze() : m_racers.maze(), tail);
    while (trail.head() != head)
        trail.grow(trail.ahead(heading));
    for (const Cell cell : m_fruit)
        trail.placeFruit(cell);
    const int owed = rules().startLength - trail.length();
    return {{.trail = std::move(trail),
             .steering = Steering(heading),
             .look = isParty() ? partyBody(seat) : Tile{.color = Color::Green},
             .isIntangible = isIntangible},
            Pace(rules().movesPerSecond),
            owed};
}

void Snake::step(const Input& input, Events& events)
{
    for (const ButtonEvent& event : input) {
        if (event.pressed && racer(event.seat).isOnBoard())
            obey(m_racers[event.seat], event.as<Key>());
    }
    m_goal.tick(events);
    SeatSet movers;
    for (int seat = 0; seat < seats(); ++seat) {
        Racer& racer = m_racers[seat];
        if (racer.isMoving()) {
            ++racer.age;
            movers[seat] = racer.pace.advance();
        } else if (racer.wait > 0 && --racer.wait == 0) {
            bringBack(seat);
        }
    }
    if (movers.any())
        moveAll(movers, events);
    isParty() ? judgeParty(events) : judgeAlone(events);
}

void Snake::leave(int seat, Events& events)
{
    if (racer(seat).isOnBoard())
        events.burst({.at = centerOfCell(racer(seat).trail.head()),
                      .reach = 3 * gridCellSize,
                      .color = colorOf(seat)});
    m_racers.takeOff(seat);
    m_racers[seat].wait = 0;
}

void Snake::obey(Racer& racer, Key key) const
{
    if (key != Key::Faster && key != Key::Slower)
        racer.steering.obey(key);
    else if (rules().speedKeys)
        key == Key::Faster ? racer.pace.faster() : racer.pace.slower();
}

void Snake::bringBack(int seat)
{
    Racer& racer = m_racers[seat];
    if (racer.state == Racer::State::Entering) {
        racer.state = Racer::State::Moving;
        return;
    }
    const Cell start = m_level->starts[seat].cell;
    const bool isIntangible = rules().revision >= Rules::returnsAreIntangible;
    if (!isIntangible && (m_racers.isAnothers(seat, start) || m_racers.isContested(seat, start))) {
        racer.wait = 1;
        return;
    }
    if (std::erase(m_fruit, start) > 0)
        clearFruit(start);
    const Racer before = std::exchange(racer, layOut(seat, isIntangible));
    racer.fruitEaten = before.fruitEaten;
    racer.score = before.score;
    racer.state = Racer::State::Entering;
    racer.wait = enteringTicks;
    m_racers.redrawBody(seat);
}

/// Whether that snake could turn solid without lying on a rival, or so close to one that either would have
/// less than a second to steer clear.
bool Snake::isClearOfRivals(int seat) const
{
    const auto isHeadingFor = [](const Racer& mover, const Racer& obstacle) {
        const Maze& maze = mover.trail.maze();
        const auto isBeside = [&](Direction side) { return obstacle.trail.isBody(mover.trail.ahead(side)); };
        Cell cell = mover.trail.head();
        for (int moves = 0; moves <= mover.pace.movesPerSecond() && !maze.isWall(cell); ++moves) {
            if (obstacle.trail.isBody(cell))
                return true;
            cell = maze.next(cell, mover.steering.next());
        }
        return std::ranges::any_of(allDirections, isBeside);
    };
    const Racer& own = racer(seat);
    const Cells body = own.trail.body();
    return std::ranges::none_of(m_racers, [&](const Racer& rival) {
        return &rival != &own && rival.isOnBoard()
            && (std::ranges::any_of(body, [&](Cell cell) { return rival.covers(cell); })
                || isHeadingFor(rival, own) || isHeadingFor(own, rival));
    });
}

void Snake::moveAll(SeatSet movers, Events& events)
{
    SeatSet growers;
    for (int seat = 0; seat < seats(); ++seat) {
        if (!movers[seat])
            continue;
        Racer& racer = m_racers[seat];
        racer.steering.advance();
        racer.motion.rest();
        growers[seat] = racer.growthOwed > 0
            || (rules().growthWait > 0 && racer.trail.at(racer.target()) == Trail::fruit);
    }
    // A snake that crashes leaves the board at once, so its tail is out of the way as if it had moved.
    const SeatSet crashing = m_racers.crashesAmong(movers, growers);
    for (int seat = 0; seat < seats(); ++seat) {
        if (crashing[seat] && !m_isGuessing)
            crash(seat, events);
    }
    movers &= ~crashing;
    for (int seat = 0; seat < seats(); ++seat) {
        if (movers[seat])
            move(seat, events);
    }
    for (int seat = 0; seat < seats(); ++seat) {
        if (movers[seat] && racer(seat).isIntangible && isClearOfRivals(seat)) {
            m_racers[seat].isIntangible = false;
            m_racers.redrawBody(seat);
        }
    }
    m_moves += movers.any() ? 1 : 0;
    if (movers.any() && !isTaskDone())
        scatterFruit();
}

void Snake::move(int seat, Events& events)
{
    Racer& racer = m_racers[seat];
    const Cell to = racer.target();
    // Sparks at a portal's far end help the eye to find the head again.
    if (to != racer.trail.arena().next(racer.trail.head(), racer.steering.heading())) {
        events.play(portal::sound);
        events.burst({.at = centerOfCell(to), .reach = 2 * gridCellSize, .color = Color::Purple});
    }
    const bool eats = racer.trail.at(to) == Trail::fruit;
    if (eats)
        eat(seat, to, events);
    m_racers.move(seat, racer.growthOwed > 0);
    racer.growthOwed = std::max(0, racer.growthOwed - 1);
    if (eats)
        racer.motion.swallow(to);
}

void Snake::eat(int seat, Cell cell, Events& events)
{
    std::erase(m_fruit, cell);
    clearFruit(cell);
    Racer& racer = m_racers[seat];
    ++racer.fruitEaten;
    const int points = racer.pace.takeFruitPoints();
    racer.score += points;
    racer.growthOwed += rules().growthWait;
    racer.pace.speedUp(rules().speedUpPerFruit);
    events.play(eatSound);
    events.gain({centerOfCell(cell), points, gridCellSize, isParty() ? colorOf(seat) : Color::Yellow});
    events.burst({.at = centerOfCell(cell),
                  .reach = 3 * gridCellSize,
                  .sparks = 10,
                  .color = isParty() ? colorOf(seat) : Color::Red});
}

void Snake::clearFruit(Cell cell)
{
    for (Racer& racer : m_racers) {
        if (racer.trail.at(cell) == Trail::fruit)
            racer.trail.removeFruit(cell);
    }
}

void Snake::crash(int seat, Events& events)
{
    const Point head = centerOfCell(racer(seat).trail.head());
    events.play(crashSound);
    events.burst({.at = head, .reach = 6 * gridCellSize, .sparks = 24, .color = colorOf(seat)});
    events.death(head, seat);
    if (isParty()) {
        m_racers.takeOff(seat);
        m_racers[seat].wait = m_goal.hasEnd() ? Ticks{rules().comeBackSeconds} * ticksPerSecond : 0;
    } else {
        m_racers[seat].crashInto(racer(seat).target());
        m_racers.showRecoil(seat, events);
        events.jolt(50);
    }
}

void Snake::scatterFruit()
{
    const auto isEmpty = [this](Cell cell) {
        return std::ranges::all_of(m_racers, [&](const Racer& racer) {
            return !racer.isOnBoard() || racer.trail.at(cell) == Trail::empty;
        });
    };
    while (!hasPlacedFruit() && std::ssize(m_fruit) < rules().fruitCount) {
        const std::optional<Cell> cell = m_level->fruitCells.pickCell(isEmpty, m_random);
        if (!cell)
            return;
        m_fruit.push_back(*cell);
        for (Racer& racer : m_racers) {
            if (racer.isOnBoard())
                racer.trail.placeFruit(*cell);
        }
        m_racers.redraw(*cell);
    }
}

bool Snake::isTaskDone() const
{
    const int most = std::ranges::max_element(m_racers, {}, &Racer::fruitEaten)->fruitEaten;
    if (m_level->fruitToWin > 0 && most >= m_level->fruitToWin)
        return true;
    return hasPlacedFruit() ? m_fruit.empty()
                            : !isParty() && racer(0).trail.length() == m_level->fruitCells.room();
}

void Snake::judgeAlone(Events& events)
{
    if (racer(0).isOut()) {
        m_outcome = Outcome::Lost;
        return;
    }
    m_outcome = m_goal.outcome(isTaskDone());
    if (m_outcome == Outcome::Won)
        celebrate(0, events);
    else if (m_outcome == Outcome::Lost)
        events.play(verdict::lost);
}

void Snake::judgeParty(Events& events)
{
    const Ranks standing = ranks();
    const std::optional<int> leader = soleLeader(standing);
    const auto racing = seats() - std::ranges::count_if(m_racers, &Racer::isOut);
    // The last snake plays on only while it has somebody to overtake.
    const bool isDecided = racing == 0 || (racing == 1 && leader && !racer(*leader).isOut());
    if (!isDecided && m_goal.outcome(isTaskDone()) == Outcome::Playing)
        return;
    m_outcome = outcomeFor(0, standing);
    if (racing > 0 && leader)
        celebrate(*leader, events);
}

void Snake::celebrate(int seat, Events& events) const
{
    if (!isParty())
        events.play(victorySound);
    events.burst({.at = centerOfCell(racer(seat).trail.head()),
                  .reach = 6 * gridCellSize,
                  .sparks = 24,
                  .color = colorOf(seat)});
}

/// Where fruit are the goal, they count for more than the score.
Ranks Snake::ranks() const
{
    return ranksBy(seats(), [this](int seat) {
        return std::pair(m_level->fruitToWin > 0 ? -racer(seat).fruitEaten : 0, -racer(seat).score);
    });
}

Status Snake::status() const
{
    Status status{.outcome = m_outcome, .ranks = isParty() ? ranks() : Ranks{}};
    std::ranges::transform(m_racers, status.scores.begin(), &Racer::score);
    return status;
}

Mood Snake::mood(int seat) const
{
    constexpr int fruitALevel = 5;
    const int crowding
        = 2 * Mood::desperate * racer(seat).trail.length() / std::max(1, m_level->fruitCells.room());
    return {1 + racer(seat).fruitEaten / fruitALevel, std::max(crowding, m_goal.danger())};
}

void Snake::inspect(Inspection& fields) const
{
    const Racer& first = racer(0);
    fields.show("head", first.trail.head());
    fields.show("length", first.trail.length());
    fields.show("moves", m_moves);
    fields.show("fruits", first.fruitEaten);
    fields.show("fruitCells", m_fruit);
    fields.show("movesPerSecond", first.pace.movesPerSecond());
    fields.hide("growthOwed", first.growthOwed);
    fields.hide("random", m_random.state());
    Inspection::Numbers eaten;
    for (const Racer& racer : m_racers) {
        racer.trail.inspect(fields);
        racer.steering.inspect(fields);
        racer.pace.inspect(fields);
        eaten.push_back(racer.fruitEaten);
        if (isParty())
            fields.hide("racer", racer.growthOwed, racer.state, racer.wait);
        if (racer.isIntangible)
            fields.hide("intangible");
    }
    if (isParty()) {
        fields.show("heads", m_racers.heads());
        fields.show("lengths", m_racers.lengths());
        fields.show("fruitsEach", eaten);
    }
}

} // namespace quarters::snake
