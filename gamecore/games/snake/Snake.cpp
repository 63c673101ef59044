#include "gamecore/games/snake/Snake.h"

#include "gamecore/game/Ranks.h"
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

Snake::Snake(const Rules& rules, std::uint64_t seed)
    : m_level(
          std::make_shared<const Level>(Level{rules, rules.allStarts(), FruitCells(rules), rules.fruitToWin(),
                                              !rules.placedFruit().empty(), rules.format().ranking}))
    , m_random(seed)
    , m_fruit(rules.placedFruit())
    , m_clock(rules.timeLimitSeconds)
{
    Hash identity;
    for (const Start& start : m_level->starts) {
        Trail laidOut = layOut(seats());
        identity.add(laidOut.identity());
        const int owed = rules.startLength - laidOut.length();
        m_racers.push_back({std::move(laidOut), Steering(start.heading), Pace(rules.movesPerSecond), owed});
    }
    m_changes = ChangeLog(identity.value());
    scatterFruit();
}

/// As much of the snake as fits in a straight line behind its head.
Trail Snake::layOut(int seat) const
{
    const auto [head, heading] = m_level->starts[seat];
    Cell tail = head;
    for (int length = 1; length < rules().startLength; ++length) {
        const Cell behind = tail - offset(heading);
        if (!rules().arena().contains(behind) || rules().walls.isFilled(behind) || isAnothers(seat, behind)
            || std::ranges::count(m_fruit, behind) + std::ranges::count(m_level->starts, behind, &Start::cell)
                > 0)
            break;
        tail = behind;
    }
    Trail laidOut(m_racers.empty() ? rules().maze() : trail().maze(), tail);
    while (laidOut.head() != head)
        laidOut.grow(laidOut.ahead(heading));
    for (const Cell cell : m_fruit)
        laidOut.placeFruit(cell);
    return laidOut;
}

bool Snake::isAnothers(int seat, Cell cell) const
{
    for (int other = 0; other < seats(); ++other) {
        if (other != seat && racer(other).isOnBoard() && racer(other).trail.isBody(cell))
            return true;
    }
    return false;
}

bool Snake::isContested(int seat, Cell cell) const
{
    for (int other = 0; other < seats(); ++other) {
        const auto leadsThere = [&](Direction side) { return racer(other).trail.ahead(side) == cell; };
        if (other != seat && racer(other).isOnBoard() && std::ranges::any_of(allDirections, leadsThere))
            return true;
    }
    return false;
}

void Snake::step(const Input& input, Events& events)
{
    for (const ButtonEvent& event : input) {
        if (event.pressed && racer(event.seat).isOnBoard())
            obey(m_racers[event.seat], event.as<Key>());
    }
    m_clock.tick(events);
    Seats movers;
    for (int seat = 0; seat < seats(); ++seat) {
        Racer& racer = m_racers[seat];
        if (racer.state == Racer::State::Moving) {
            ++racer.age;
            movers[seat] = racer.pace.advance();
        } else if (racer.wait > 0) {
            if (--racer.wait == 0)
                bringBack(seat);
        }
        if (movers[seat]) {
            racer.steering.advance();
            racer.motion.rest();
        }
    }
    const Seats crashing = crashesAmong(movers);
    for (int seat = 0; seat < seats(); ++seat) {
        if (crashing[seat] && !m_isGuessing)
            crash(seat, events);
    }
    movers &= ~crashing;
    for (int seat = 0; seat < seats(); ++seat) {
        if (movers[seat])
            move(seat, events);
    }
    m_moves += movers.any() ? 1 : 0;
    if (movers.any() && !hasReachedGoal())
        scatterFruit();
    isParty() ? judgeParty(events) : judgeAlone(events);
}

void Snake::leave(int seat, Events& events)
{
    if (racer(seat).isOnBoard())
        events.burst(
            {.at = centerOf(racer(seat).trail.head()), .reach = 3 * cellSize, .color = colorOf(seat)});
    takeOff(seat, 0);
}

void Snake::obey(Racer& racer, Key key) const
{
    Steering& steering = racer.steering;
    if (key == Key::TurnLeft || key == Key::TurnRight)
        steering.turnTo(key == Key::TurnLeft ? turnedLeft(steering.last()) : turnedRight(steering.last()));
    else if (key != Key::Faster && key != Key::Slower)
        steering.turnTo(static_cast<Direction>(key));
    else if (rules().speedKeys)
        key == Key::Faster ? racer.pace.faster() : racer.pace.slower();
}

void Snake::bringBack(int seat)
{
    Racer& racer = m_racers[seat];
    const auto [cell, heading] = m_level->starts[seat];
    if (racer.state == Racer::State::Entering) {
        racer.state = Racer::State::Moving;
    } else if (isAnothers(seat, cell) || isContested(seat, cell)) {
        racer.wait = 1;
    } else {
        if (std::erase(m_fruit, cell) > 0)
            clearFruit(cell);
        racer.trail = layOut(seat);
        racer.steering = Steering(heading);
        racer.motion = SnakeMotion(heading);
        racer.pace = Pace(rules().movesPerSecond);
        racer.growthOwed = rules().startLength - racer.trail.length();
        racer.state = Racer::State::Entering;
        racer.wait = enteringTicks;
        racer.age = 0;
        for (const Cell part : racer.trail.body())
            m_changes.note(part);
    }
}

/// A snake that crashes leaves the board at once, so its tail is out of the way as if it had moved.
Snake::Seats Snake::crashesAmong(Seats movers) const
{
    const auto targetOf
        = [this](int seat) { return racer(seat).trail.ahead(racer(seat).steering.heading()); };
    Seats crashing;
    for (int seat = 0; seat < seats(); ++seat) {
        for (int other = 0; other < seats() && movers[seat]; ++other) {
            const Racer& obstacle = racer(other);
            const Cell to = targetOf(seat);
            const bool headOn = other != seat && movers[other]
                && (to == targetOf(other)
                    || (to == obstacle.trail.head() && targetOf(other) == racer(seat).trail.head()));
            const bool tailMakesWay = movers[other] && obstacle.growthOwed == 0
                && (rules().growthWait == 0 || obstacle.trail.at(targetOf(other)) != Trail::fruit);
            if (headOn
                || (obstacle.isOnBoard() && obstacle.trail.blocks(to)
                    && !(to == obstacle.trail.tail() && tailMakesWay)))
                crashing[seat] = true;
        }
    }
    return crashing;
}

void Snake::move(int seat, Events& events)
{
    Racer& racer = m_racers[seat];
    Trail& body = racer.trail;
    const Cell beside = body.arena().next(body.head(), racer.steering.heading());
    const Cell to = body.maze().landing(beside);
    if (to != beside) { // So that the eye finds the head again.
        events.play(portal::sound);
        events.burst({.at = centerOf(to), .reach = 2 * cellSize, .color = Color::Purple});
    }
    const bool eats = body.at(to) == Trail::fruit;
    if (eats)
        eat(seat, to, events);
    racer.motion.step(body, racer.steering.heading(), racer.growthOwed > 0);
    if (eats)
        racer.motion.swallow(to);
    m_changes.note(body.head());
    if (racer.growthOwed > 0) {
        --racer.growthOwed;
        body.grow(to);
    } else {
        m_changes.note(body.tail());
        body.slide(to);
        m_changes.note(body.tail());
    }
    m_changes.note(to);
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
    events.gain({centerOf(cell), points, cellSize, isParty() ? colorOf(seat) : Color::Yellow});
    events.burst({.at = centerOf(cell),
                  .reach = 3 * cellSize,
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
    const Point head = centerOf(racer(seat).trail.head());
    events.play(crashSound);
    events.burst({.at = head, .reach = 6 * cellSize, .sparks = 24, .color = colorOf(seat)});
    events.death(head, seat);
    if (isParty()) {
        const bool mustEnd = m_level->fruitToWin > 0 || rules().timeLimitSeconds > 0;
        takeOff(seat, mustEnd ? Ticks{rules().comeBackSeconds} * ticksPerSecond : 0);
    } else {
        const Cell way = offset(racer(seat).steering.heading());
        events.recoils.push_back({head, {way.x, way.y}});
        events.jolt(50);
        m_racers[seat].state = Racer::State::Crashed;
    }
}

void Snake::takeOff(int seat, Ticks wait)
{
    Racer& racer = m_racers[seat];
    for (const Cell part : racer.isOnBoard() ? racer.trail.body() : Cells())
        m_changes.note(part);
    racer.state = Racer::State::Absent;
    racer.wait = wait;
}

void Snake::scatterFruit()
{
    const auto isEmpty = [this](Cell cell) {
        return std::ranges::all_of(m_racers, [&](const Racer& racer) {
            return !racer.isOnBoard() || racer.trail.at(cell) == Trail::empty;
        });
    };
    while (!hasPlacedFruit() && std::ssize(m_fruit) < rules().fruitCount) {
        const std::optional<Cell> cell = m_level->orchard.pickCell(isEmpty, m_random);
        if (!cell)
            return;
        m_fruit.push_back(*cell);
        for (Racer& racer : m_racers) {
            if (racer.isOnBoard())
                racer.trail.placeFruit(*cell);
        }
        m_changes.note(*cell);
    }
}

bool Snake::hasReachedGoal() const
{
    const int most = std::ranges::max_element(m_racers, {}, &Racer::fruitEaten)->fruitEaten;
    if (m_level->fruitToWin > 0 && most >= m_level->fruitToWin)
        return true;
    return hasPlacedFruit() ? m_fruit.empty() : !isParty() && trail().length() == m_level->orchard.room();
}

void Snake::judgeAlone(Events& events)
{
    if (racer(0).isOut()) {
        m_outcome = Outcome::Lost;
    } else if (hasReachedGoal() || (m_clock.isUp() && m_level->fruitToWin == 0)) {
        m_outcome = Outcome::Won;
        celebrate(0, events);
    } else if (m_clock.isUp()) {
        m_outcome = Outcome::Lost;
        events.play(verdict::lost);
    }
}

void Snake::judgeParty(Events& events)
{
    const Ranks standing = ranks();
    const auto leader = static_cast<int>(std::ranges::find(standing, 1) - standing.begin());
    const bool leadsAlone = std::ranges::count(standing, 1) == 1;
    const auto racing = seats() - std::ranges::count_if(m_racers, &Racer::isOut);
    // The last snake plays on only while it has somebody to overtake.
    const bool isDecided = racing == 0 || (racing == 1 && leadsAlone && !racer(leader).isOut());
    if (!isDecided && !hasReachedGoal() && !m_clock.isUp())
        return;
    if (standing[0] > 1)
        m_outcome = Outcome::Lost;
    else
        m_outcome = leadsAlone ? Outcome::Won : Outcome::Draw;
    if (racing > 0)
        celebrate(leader, events);
}

void Snake::celebrate(int seat, Events& events) const
{
    if (!isParty())
        events.play(victorySound);
    events.burst({.at = centerOf(racer(seat).trail.head()),
                  .reach = 6 * cellSize,
                  .sparks = 24,
                  .color = colorOf(seat)});
}

/// Where fruit are the goal they count first.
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
        = 2 * Mood::desperate * racer(seat).trail.length() / std::max(1, m_level->orchard.room());
    return {1 + racer(seat).fruitEaten / fruitALevel, std::max(crowding, m_clock.danger())};
}

void Snake::inspect(Inspection& fields) const
{
    fields.show("head", trail().head());
    fields.show("length", trail().length());
    fields.show("moves", m_moves);
    fields.show("fruits", fruitEaten());
    fields.show("fruitCells", m_fruit);
    fields.show("movesPerSecond", pace().movesPerSecond());
    fields.hide("growthOwed", growthOwed());
    fields.hide("random", m_random.state());
    Cells heads;
    Inspection::Numbers lengths;
    Inspection::Numbers eaten;
    for (const Racer& racer : m_racers) {
        racer.trail.inspect(fields);
        racer.steering.inspect(fields);
        racer.pace.inspect(fields);
        heads.push_back(racer.trail.head());
        lengths.push_back(racer.isOnBoard() ? racer.trail.length() : 0);
        eaten.push_back(racer.fruitEaten);
        if (isParty())
            fields.hide("racer", racer.growthOwed, racer.state, racer.wait);
    }
    if (isParty()) {
        fields.show("heads", heads);
        fields.show("lengths", lengths);
        fields.show("fruitsEach", eaten);
    }
}

} // namespace quarters::snake
