#include "gamecore/games/snake/Snake.h"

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
    const Cell head = rules.start();
    Cell tail = head;
    while (head.x - tail.x + 1 < rules.startLength && tail.x > 0
           && !rules.walls.isFilled({tail.x - 1, tail.y}))
        --tail.x;
    Trail trail(rules.arena(), rules.walls, tail);
    while (trail.head() != head)
        trail.grow(trail.head() + offset(Direction::Right));
    return trail;
}

std::uint64_t identityOf(const Trail& trail)
{
    Inspection fields;
    trail.inspect(fields);
    return fields.hash();
}

} // namespace

Snake::Snake(const Rules& rules, std::uint64_t seed)
    : m_level(std::make_shared<const Level>(Level{rules, rules.reachableCells()}))
    , m_random(seed)
    , m_trail(layOut(rules))
    , m_changes(identityOf(m_trail))
    , m_pace(rules.movesPerSecond)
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
    if (m_pace.advance())
        move(events);
}

void Snake::obey(Key key)
{
    if (key == Key::Faster)
        m_pace.faster();
    else if (key == Key::Slower)
        m_pace.slower();
    else
        m_steering.turnTo(static_cast<Direction>(key));
}

void Snake::move(Events& events)
{
    const Cell to = m_trail.arena().next(m_trail.head(), m_steering.advance());
    if (!isSafe(to)) {
        end(Outcome::Lost, events);
        return;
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

    const bool reachedGoal = rules().fruitGoal > 0 && m_fruitEaten >= rules().fruitGoal;
    if (reachedGoal || m_trail.length() == std::ssize(m_level->reachable))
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
    events.play(outcome == Outcome::Won ? victorySound : crashSound);
    events.burst(
        {.at = centerOf(m_trail.head()), .reach = 6 * cellSize, .sparks = 24, .color = Color::Green});
    if (outcome == Outcome::Lost)
        events.jolt(50);
}

void Snake::scatterFruit()
{
    while (std::ssize(m_fruit) < rules().fruitCount) {
        const auto emptyCount
            = static_cast<int>(std::ssize(m_level->reachable) - std::ssize(m_fruit)) - m_trail.length();
        if (emptyCount == 0)
            return;
        m_fruit.push_back(pickEmptyCell(emptyCount));
        m_trail.placeFruit(m_fruit.back());
        m_changes.note(m_fruit.back());
    }
}

Cell Snake::pickEmptyCell(int emptyCount)
{
    // Guessing is quickest until the board is nearly full; counting bounds the time when it is.
    constexpr int guesses = 16;
    const auto isEmpty = [this](Cell cell) { return m_trail.at(cell) == Trail::empty; };
    for (int guess = 0; guess < guesses; ++guess) {
        if (const Cell cell = m_random.pick(m_level->reachable); isEmpty(cell))
            return cell;
    }
    int toSkip = m_random.below(emptyCount);
    return *std::ranges::find_if(m_level->reachable,
                                 [&](Cell cell) { return isEmpty(cell) && toSkip-- == 0; });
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

    if (m_outcome == Outcome::Lost) {
        const Cell hit = m_trail.arena().next(m_trail.head(), heading());
        frame.tiles.push_back({frame.board.areaOf(m_trail.arena().contains(hit) ? hit : m_trail.head()),
                               {.shape = TileShape::Crash, .color = Color::Yellow}});
    }

    const Text eaten = rules().fruitGoal > 0
        ? Text::literal("%1 / %2").arg(m_fruitEaten).arg(rules().fruitGoal)
        : Text::number(m_fruitEaten);
    frame.seat(0).focus = frame.board.areaOf(m_trail.head()).center();
    frame.addSeatReadout(0, Color::Green, {phrase("Snake", "Score"), Text::number(m_score), Color::Green});
    frame.readouts.push_back({phrase("Snake", "Fruit"), eaten});
    frame.readouts.push_back({phrase("Snake", "Length"), Text::number(m_trail.length())});
    frame.readouts.push_back({phrase("Snake", "Speed"), Text::number(m_pace.movesPerSecond())});
}

} // namespace quarters::snake
