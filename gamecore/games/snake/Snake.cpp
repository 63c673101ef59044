#include "gamecore/games/snake/Snake.h"

#include "gamecore/game/Verdict.h"

#include <algorithm>

namespace quarters::snake {

namespace {

constexpr int cellSize = 10;

constexpr Sound eatSound{
    .wave = Waveform::Triangle, .fromHz = 523, .ms = 55, .volume = 60, .notes = 2, .semitones = {0, 7}};
constexpr Sound crashSound{.wave = Waveform::Noise, .fromHz = 1800, .toHz = 120, .ms = 450, .volume = 70};
constexpr Sound victorySound{.wave = Waveform::Triangle,
                             .fromHz = 523,
                             .ms = 120,
                             .volume = 60,
                             .notes = 5,
                             .semitones = {0, 4, 7, 12, 16}};

Point centerOf(Cell cell)
{
    return {cell.x * cellSize + cellSize / 2, cell.y * cellSize + cellSize / 2};
}

/// As much of the snake as fits in a straight line behind its head.
Trail layOut(const Rules& rules)
{
    const Direction heading = rules.startHeading();
    Cell tail = rules.start();
    for (int length = 1; length < rules.startLength; ++length) {
        const Cell behind = tail - offset(heading);
        if (!rules.arena().contains(behind) || rules.walls.isFilled(behind))
            break;
        tail = behind;
    }
    Trail trail(rules.maze(), tail);
    while (trail.head() != rules.start())
        trail.grow(trail.ahead(heading));
    for (const Cell fruit : rules.placedFruit())
        trail.placeFruit(fruit);
    return trail;
}

} // namespace

Snake::Snake(const Rules& rules, std::uint64_t seed)
    : m_level(std::make_shared<const Level>(Level{rules, Orchard(rules), rules.fruitToWin(),
                                                  !rules.placedFruit().empty(), rules.format().ranking}))
    , m_random(seed)
    , m_trail(layOut(rules))
    , m_changes(m_trail.identity())
    , m_steering(rules.startHeading())
    , m_pace(rules.movesPerSecond)
    , m_clock(rules.timeLimitSeconds)
    , m_fruit(rules.placedFruit())
    , m_growthOwed(rules.startLength - m_trail.length())
{
    scatterFruit();
}

void Snake::step(const Input& input, Events& events)
{
    for (const ButtonEvent& event : input) {
        if (event.pressed)
            obey(event.as<Key>());
    }
    m_clock.tick(events);
    if (m_pace.advance())
        move(events);
    if (m_outcome == Outcome::Playing && m_clock.isUp())
        end(m_level->fruitToWin > 0 ? Outcome::Lost : Outcome::Won, events);
}

void Snake::obey(Key key)
{
    if (key != Key::Faster && key != Key::Slower)
        m_steering.turnTo(static_cast<Direction>(key));
    else if (rules().speedKeys)
        key == Key::Faster ? m_pace.faster() : m_pace.slower();
}

void Snake::move(Events& events)
{
    const Cell beside = m_trail.arena().next(m_trail.head(), m_steering.advance());
    const Cell to = m_trail.maze().landing(beside);
    if (!isSafe(to)) {
        m_hasCrashed = true;
        end(Outcome::Lost, events);
        return;
    }
    if (to != beside) { // So that the eye finds the head again.
        events.play(portal::sound);
        events.burst({.at = centerOf(to), .reach = 2 * cellSize, .color = Color::Purple});
    }
    if (m_trail.at(to) == Trail::fruit)
        eat(to, events);

    m_changes.note(m_trail.head());
    if (m_growthOwed > 0) {
        --m_growthOwed;
        m_trail.grow(to);
    } else {
        m_changes.note(m_trail.tail());
        m_trail.slide(to);
        m_changes.note(m_trail.tail());
    }
    m_changes.note(to);
    ++m_moves;

    const bool reachedGoal = m_level->fruitToWin > 0 && m_fruitEaten >= m_level->fruitToWin;
    if (reachedGoal || (m_trail.length() == m_level->orchard.room() && !hasPlacedFruit()))
        end(Outcome::Won, events);
    else
        scatterFruit();
}

void Snake::eat(Cell cell, Events& events)
{
    std::erase(m_fruit, cell);
    ++m_fruitEaten;
    m_score += m_pace.takeFruitPoints();
    m_growthOwed += rules().growthWait;
    m_pace.speedUp(rules().speedUpPerFruit);
    events.play(eatSound);
    events.burst({.at = centerOf(cell), .reach = 3 * cellSize, .sparks = 10, .color = Color::Red});
}

void Snake::end(Outcome outcome, Events& events)
{
    m_outcome = outcome;
    if (outcome == Outcome::Lost && !m_hasCrashed) {
        events.play(verdict::lost);
        return;
    }
    events.play(m_hasCrashed ? crashSound : victorySound);
    events.burst(
        {.at = centerOf(m_trail.head()), .reach = 6 * cellSize, .sparks = 24, .color = Color::Green});
    if (m_hasCrashed) {
        events.jolt(50);
        events.death(centerOf(m_trail.head()));
    }
}

void Snake::scatterFruit()
{
    while (!hasPlacedFruit() && std::ssize(m_fruit) < rules().fruitCount) {
        const std::optional<Cell> cell = m_level->orchard.pickEmptyCell(m_trail, m_random);
        if (!cell)
            return;
        m_fruit.push_back(*cell);
        m_trail.placeFruit(*cell);
        m_changes.note(*cell);
    }
}

void Snake::inspect(Inspection& fields) const
{
    fields.show("head", m_trail.head());
    fields.show("length", m_trail.length());
    fields.show("moves", m_moves);
    fields.show("fruits", m_fruitEaten);
    fields.show("fruitCells", m_fruit);
    fields.show("movesPerSecond", m_pace.movesPerSecond());
    fields.hide("growthOwed", m_growthOwed);
    fields.hide("random", m_random.state());
    m_trail.inspect(fields);
    m_steering.inspect(fields);
    m_pace.inspect(fields);
}

void Snake::draw(Frame& frame) const
{
    frame.width = rules().width * cellSize;
    frame.height = rules().height * cellSize;
    frame.board.layOut({}, cellSize, rules().width, rules().height);
    frame.panels.push_back(
        {frame.board.area(), rules().wrap ? Panel::Edge::Open : Panel::Edge::Solid, Panel::Ground::Grid});

    const Tile look{.color = Color::Green, .facing = sideOf(m_steering.next())};
    const auto tileAt = [&](Cell cell) { return m_trail.tileAt(cell, look); };
    m_changes.refresh(frame.board, tileAt);
    frame.board.set(m_trail.head(), tileAt(m_trail.head())); // The eyes turn before the snake does.

    m_trail.maze().drawSigns(frame);
    m_trail.drawPortalsInUse(frame);
    if (m_hasCrashed) {
        const Cell hit = m_trail.ahead(heading());
        frame.tiles.push_back({frame.board.areaOf(m_trail.arena().contains(hit) ? hit : m_trail.head()),
                               {.shape = TileShape::Crash, .color = Color::Yellow}});
    }

    frame.seat(0).focus = frame.board.areaOf(m_trail.head()).center();
    drawReadouts(frame);
}

void Snake::drawAsGhost(Frame& frame) const
{
    constexpr int longest = 400; // More would hide the board, and each tile is compared in every frame.
    if (m_trail.length() <= longest)
        m_trail.drawLoosely(frame, {.facing = sideOf(heading()), .opacity = ghostOpacity});
}

void Snake::drawReadouts(Frame& frame) const
{
    const int goal = m_level->fruitToWin;
    const Text eaten
        = goal > 0 ? Text::literal("%1 / %2").arg(m_fruitEaten).arg(goal) : Text::number(m_fruitEaten);
    frame.addSeatReadout(0, Color::Green, {phrase("Snake", "Score"), Text::number(m_score), Color::Green});
    frame.readouts.push_back({phrase("Snake", "Fruit"), eaten});
    frame.readouts.push_back({phrase("Snake", "Length"), Text::number(m_trail.length())});
    frame.readouts.push_back({phrase("Snake", "Speed"), Text::number(m_pace.movesPerSecond())});
    m_clock.addReadout(frame, m_level->ranking);
    if (m_outcome == Outcome::Lost && goal > 0)
        frame.progress = plural("Snake", "%1 / %n fruit(s)").count(goal).arg(m_fruitEaten);
    else if (m_outcome == Outcome::Lost && rules().timeLimitSeconds > 0)
        frame.progress = m_clock.progress();
}

} // namespace quarters::snake
