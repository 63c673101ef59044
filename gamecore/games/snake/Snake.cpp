#include "gamecore/games/snake/Snake.h"

#include "gamecore/games/snake/Vocabulary.h"
#include "gamecore/games/snake/World.h"

#include <algorithm>

namespace quarters::snake {

namespace {

constexpr Sound eatSound{
    .wave = Waveform::Triangle, .fromHz = 523, .ms = 55, .volume = 60, .notes = 2, .semitones = {0, 7}};
constexpr Sound crashSound{.wave = Waveform::Noise, .fromHz = 1800, .toHz = 120, .ms = 450, .volume = 70};

} // namespace

Snake::Snake(const Rules& rules, const SeatOptions<Options>& /*options*/, std::uint64_t seed)
    : m_level(std::make_shared<const Level>(Level{rules.allStarts(), FruitCells(rules), rules.bottomWalls,
                                                  rules.fruitToWin(), !rules.placedFruit().empty(),
                                                  !rules.isWonByLogic(), Teams(rules.teams)}))
    , m_rules(rules)
    , m_random(seed)
    , m_fruit(rules.placedFruit())
    , m_goal(rules.hasTask(), rules.timeLimitSeconds, rules.format().ranking)
{
    for (int seat = 0; seat < rules.players; ++seat)
        m_racers.add(layOut(seat, rules.startLength, false));
    if (rules.program) {
        m_logic = GridLogic(rules.program, m_racers.maze(), {.seats = seats(), .teams = teams()},
                            logic::Clock(rules.stepByKey), seed);
        Events unheard;
        World world(*this, unheard);
        world.start();
        world.removeLosers();
        judge(unheard);
    }
    scatterFruit();
}

void Snake::step(const Input& input, Events& events)
{
    for (const ButtonEvent& event : input) {
        if (event.pressed && racer(event.seat).isOnBoard())
            obey(event.seat, event.as<Key>());
    }
    m_goal.tick(events);
    SeatSet movers;
    for (int seat = 0; seat < seats(); ++seat) {
        Racer& racer = m_racers[seat];
        if (racer.isMoving()) {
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
    if (m_logic.isActive()) {
        tickPicture();
        World world(*this, events);
        advance(movers & ~crashAll(crashesAmong(movers, &world), events), &world, events);
    } else if (movers.any()) {
        advance(movers & ~crashAll(crashesAmong(movers, nullptr), events), nullptr, events);
    }
    judge(events);
}

bool Snake::makeMove(Direction direction, Events& events)
{
    Racer& racer = m_racers[0];
    if (racer.trail.blocks(racer.trail.ahead(direction)))
        return false;
    const Steering before = std::exchange(racer.steering, Steering(direction));
    std::optional<World> world;
    if (m_logic.isActive() && world.emplace(*this, events).clearTheWay(1).any()) {
        racer.steering = before;
        return false;
    }
    m_goal.countMove();
    m_ticksSinceMove = 0;
    advance(1, world ? &*world : nullptr, events);
    judge(events);
    return true;
}

void Snake::tickPicture(int ticks)
{
    m_logic.things.tickPicture(ticks);
    m_ticksSinceMove = std::min(m_ticksSinceMove + ticks, ticksPerSecond);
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

void Snake::obey(int seat, Key key)
{
    Racer& racer = m_racers[seat];
    if (key == Key::Faster || key == Key::Slower) {
        if (m_rules.of(seat).speedKeys)
            key == Key::Faster ? racer.pace.faster() : racer.pace.slower();
    } else if (key != Key::Undo && key != Key::Redo && key != Key::Hint) {
        racer.steering.obey(key);
    }
}

SeatSet Snake::crashesAmong(SeatSet movers, World* world)
{
    if (movers.none())
        return {};
    SeatSet growers;
    for (int seat = 0; seat < seats(); ++seat) {
        const Racer& own = racer(seat);
        growers[seat] = movers[seat]
            && (own.growthOwed > 0
                || (m_rules.of(seat).growthWait > 0 && own.trail.at(own.target()) == Trail::fruit));
    }
    // A snake that crashes leaves the board at once, so its tail is out of the way as if it had moved.
    const SeatSet crashing = m_racers.crashesAmong(movers, growers);
    return world != nullptr ? crashing | world->clearTheWay(movers & ~crashing) : crashing;
}

void Snake::advance(SeatSet movers, World* world, Events& events)
{
    SeatSet killed;
    for (int seat = 0; seat < seats(); ++seat) {
        if (!movers[seat])
            continue;
        const Cell from = racer(seat).trail.head();
        move(seat, events);
        killed[seat] = world != nullptr && !world->arrive(seat, from);
    }
    for (int seat = 0; seat < seats(); ++seat) {
        if (movers[seat] && racer(seat).isIntangible && isClearOfRivals(seat)) {
            m_racers[seat].isIntangible = false;
            m_racers.redrawBody(seat);
        }
    }
    m_moves += movers.any() ? 1 : 0;
    if (world != nullptr) {
        crashAll(killed, events, true);
        crashAll(world->moveThings(), events, true);
        if (!isTaskDone()) // New fruit is part of the game's own step, which the sentences see.
            scatterFruit();
        world->runSentences();
        world->removeLosers();
    }
    if ((movers.any() || world != nullptr) && !isTaskDone())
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
    ++racer.tally.moves;
    if (eats)
        racer.motion.swallow(to);
}

void Snake::eat(int seat, Cell cell, Events& events)
{
    std::erase(m_fruit, cell);
    clearFruit(cell);
    Racer& racer = m_racers[seat];
    ++racer.tally.fruitEaten;
    const int points = racer.pace.takeFruitPoints();
    racer.tally.score += points;
    racer.growthOwed += m_rules.of(seat).growthWait;
    racer.pace.speedUp(m_rules.of(seat).speedUpPerFruit);
    if (m_logic.isActive())
        m_logic.interpreter.note(
            {logic::Fact::Word::Touched, seat, {fruitKind, logic::placeOfCell(cell)}, true});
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

SeatSet Snake::crashAll(SeatSet crashing, Events& events, bool areKilled)
{
    for (int seat = 0; seat < seats() && crashing.any() && !m_isGuessing; ++seat) {
        if (crashing[seat])
            crash(seat, areKilled ? racer(seat).trail.head() : racer(seat).target(), events);
    }
    return crashing;
}

void Snake::crash(int seat, Cell into, Events& events)
{
    ++m_racers[seat].tally.deaths;
    const Point head = centerOfCell(racer(seat).trail.head());
    events.play(crashSound);
    events.burst({.at = head, .reach = 6 * gridCellSize, .sparks = 24, .color = colorOf(seat)});
    events.death(head, seat);
    if (isParty()) {
        m_racers.takeOff(seat);
        m_racers[seat].wait = m_goal.hasEnd() ? Ticks{rules().comeBackSeconds} * ticksPerSecond : 0;
    } else {
        m_racers[seat].crashInto(into);
        m_racers.showRecoil(seat, events);
        events.jolt(50);
    }
}

void Snake::placeFruit(Cell cell)
{
    m_fruit.push_back(cell);
    for (Racer& racer : m_racers) {
        if (racer.isOnBoard())
            racer.trail.placeFruit(cell);
    }
    m_racers.redraw(cell);
}

void Snake::scatterFruit()
{
    const auto isEmpty = [this](Cell cell) {
        const auto isBare = [cell](const Racer& racer) {
            return !racer.isOnBoard() || racer.trail.at(cell) == Trail::empty;
        };
        const bool isTakenByLogic = m_logic.isActive()
            && (m_logic.things.isTaken(cell) || racer(0).trail.isWall(cell) || hasFruit(cell));
        return std::ranges::all_of(m_racers, isBare) && !isTakenByLogic;
    };
    while (!hasPlacedFruit() && std::ssize(m_fruit) < rules().fruitCount) {
        const std::optional<Cell> cell = m_level->fruitCells.pickCell(isEmpty, m_random);
        if (!cell)
            return;
        placeFruit(*cell);
    }
}

bool Snake::hasFruit(Cell cell) const
{
    // A snake that is off the board has missed the fruit that grew since.
    const auto present = std::ranges::find_if(m_racers, &Racer::isOnBoard);
    return present != m_racers.end() ? present->trail.at(cell) == Trail::fruit
                                     : std::ranges::count(m_fruit, cell) > 0;
}

Status Snake::status() const
{
    Status status{.outcome = m_outcome, .ranks = isParty() ? ranks() : Ranks{}, .moves = m_moves};
    for (int seat = 0; seat < seats(); ++seat)
        status.scores[seat] = scoreOfSide(seat);
    return status;
}

Mood Snake::mood(int seat) const
{
    constexpr int fruitALevel = 5;
    const int crowding
        = 2 * Mood::desperate * racer(seat).trail.length() / std::max(1, m_level->fruitCells.room());
    return {1 + racer(seat).tally.fruitEaten / fruitALevel, std::max(crowding, m_goal.danger())};
}

void Snake::inspect(Inspection& fields) const
{
    const Racer& first = racer(0);
    fields.show("head", first.trail.head());
    fields.show("length", first.trail.length());
    fields.show("moves", m_moves);
    fields.show("fruits", first.tally.fruitEaten);
    fields.show("fruitCells", m_fruit);
    fields.show("movesPerSecond", first.pace.movesPerSecond());
    fields.hide("growthOwed", first.growthOwed);
    fields.hide("random", m_random.state());
    Inspection::Numbers eaten;
    Inspection::Numbers points;
    for (const Racer& racer : m_racers) {
        racer.trail.inspect(fields);
        racer.steering.inspect(fields);
        racer.pace.inspect(fields);
        eaten.push_back(racer.tally.fruitEaten);
        points.push_back(racer.tally.score);
        if (isParty())
            fields.hide("racer", racer.growthOwed, racer.state, racer.wait);
        if (racer.isIntangible)
            fields.hide("intangible");
        if (m_logic.isActive())
            fields.hide("tally", racer.tally.moves, racer.tally.deaths, racer.state, racer.wait);
    }
    if (isParty()) {
        fields.show("heads", m_racers.heads());
        fields.show("lengths", m_racers.lengths());
        fields.show("fruitsEach", eaten);
    }
    if (teams().exist())
        fields.show("points", points);
    m_logic.inspect(fields, seats());
}

} // namespace quarters::snake
