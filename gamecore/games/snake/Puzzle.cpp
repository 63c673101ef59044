#include "gamecore/games/snake/Puzzle.h"

#include "gamecore/game/MoveMark.h"

namespace quarters::snake {

namespace {

constexpr Sound stepSound{.wave = Waveform::Triangle, .fromHz = 294, .ms = 25, .volume = 20};
constexpr Sound bumpSound{.wave = Waveform::Triangle, .fromHz = 131, .toHz = 98, .ms = 60, .volume = 35};
constexpr Sound undoSound{
    .wave = Waveform::Sine, .fromHz = 659, .ms = 40, .volume = 35, .notes = 2, .semitones = {0, -5}};

} // namespace

Puzzle::Puzzle(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed)
    : m_now(rules, options, seed)
    , m_checkpoint(std::make_shared<const Checkpoint>(Checkpoint{m_now}))
{
}

void Puzzle::step(const Input& input, Events& events)
{
    m_now.tickPicture();
    for (const ButtonEvent& event : input) {
        const Key key = event.as<Key>();
        if (!event.pressed || m_now.isOver() || key == Key::Faster || key == Key::Slower || key == Key::Hint)
            continue;
        const Direction heading = m_now.racer(0).steering.heading();
        if (key == Key::Undo) {
            undo(events);
        } else if (key == Key::Redo) {
            if (!m_undone.empty() && make(m_undone.back(), events))
                m_undone.pop_back();
        } else if (key == Key::TurnLeft || key == Key::TurnRight) {
            if (make(key == Key::TurnLeft ? turnedLeft(heading) : turnedRight(heading), events))
                m_undone.clear();
        } else if (make(static_cast<Direction>(key), events)) {
            m_undone.clear();
        }
    }
}

bool Puzzle::make(Direction direction, Events& events)
{
    if (m_now.moves() == maxMoves || !m_now.makeMove(direction, events)) {
        events.play(bumpSound);
        return false;
    }
    events.play(stepSound);
    m_moves[m_movesSinceCheckpoint++] = direction;
    if (m_movesSinceCheckpoint == movesPerCheckpoint) {
        m_checkpoint = std::make_shared<const Checkpoint>(Checkpoint{m_now, m_moves, m_checkpoint});
        m_movesSinceCheckpoint = 0;
    }
    return true;
}

void Puzzle::undo(Events& events)
{
    if (m_movesSinceCheckpoint == 0) {
        if (!m_checkpoint->earlier)
            return;
        m_moves = m_checkpoint->movesBefore;
        m_movesSinceCheckpoint = movesPerCheckpoint;
        m_checkpoint = std::shared_ptr(m_checkpoint->earlier);
    }
    m_undone.push_back(m_moves[--m_movesSinceCheckpoint]);
    m_now = m_checkpoint->position;
    Events unheard;
    for (const Direction direction : std::span(m_moves).first(m_movesSinceCheckpoint))
        m_now.makeMove(direction, unheard);
    m_now.restPicture();
    events.play(undoSound);
}

void Puzzle::drawMoveTo(const Puzzle& next, Frame& frame) const
{
    const Trail& trail = m_now.racer(0).trail;
    const Direction direction
        = next.m_moves[(next.m_movesSinceCheckpoint + movesPerCheckpoint - 1) % movesPerCheckpoint];
    // The move itself is marked, since a portal or a new stage may put the head elsewhere.
    const Point center = centerOfCell(trail.arena().next(trail.head(), direction));
    addMoveMark({center.x - gridCellSize / 2, center.y - gridCellSize / 2, gridCellSize, gridCellSize},
                frame);
}

void Puzzle::inspect(Inspection& fields) const
{
    m_now.inspect(fields);
    fields.hideEach("undone", m_undone);
}

std::unique_ptr<Game> createMode(const Setup& setup)
{
    return std::get<bool>(setup.rules.at("stepByKey")) ? createGame<Puzzle>(setup) : createGame<Snake>(setup);
}

const Snake& snakeIn(const Game& game)
{
    const auto* puzzle = dynamic_cast<const GameWrapper<Puzzle>*>(&game);
    return puzzle != nullptr ? puzzle->plain().now() : GameWrapper<Snake>::unwrap(game);
}

} // namespace quarters::snake
