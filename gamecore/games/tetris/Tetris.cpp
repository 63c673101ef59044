#include "gamecore/games/tetris/Tetris.h"

#include "gamecore/games/tetris/Effects.h"
#include "gamecore/games/tetris/Picture.h"

#include <utility>

namespace quarters::tetris {

namespace {

Well startingWell(const Rules& rules, std::uint64_t seed)
{
    Well well(rules.width, rules.height);
    for (const Cell cell : rules.startBoard.filledCells())
        well.fillAtStart({cell.x, cell.y - rules.garbageRows}, rules.startBoard.at(cell));

    // Dice of its own, so that a seed deals the same pieces with garbage and without.
    Random random(Hash().add("garbage").add(seed).value());
    int gap = random.below(rules.width);
    for (int y = rules.height - rules.garbageRows; y < rules.height; ++y) {
        gap = (gap + random.between(1, rules.width - 1)) % rules.width;
        for (int x = 0; x < rules.width; ++x) {
            if (x != gap)
                well.fill({x, y}, Well::garbage);
        }
    }
    return well;
}

std::string lettersOf(std::span<const Shape> shapes)
{
    std::string letters;
    for (const Shape shape : shapes)
        letters += letterOf(shape);
    return letters;
}

} // namespace

Tetris::Tetris(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed)
    : m_rules(std::make_shared<const Rules>(rules))
    , m_well(startingWell(rules, seed))
    , m_dealer(rules, seed)
    , m_falling(m_well.entering(m_dealer.deal()), rules.lockResets)
    , m_keys(options[0])
    , m_scorer(rules.scoring)
    , m_level(rules.startLevel)
{
}

void Tetris::step(const Input& input, Events& events)
{
    ++m_ticks;
    for (const ButtonEvent& event : input) {
        m_keys.note(event.as<Key>(), event.pressed);
        if (event.pressed && isPlaying())
            obey(event.as<Key>(), events);
    }

    const Repeats repeats = m_keys.advance();
    if (isPlaying() && repeats.columns != 0)
        slide(repeats.columns, events);
    if (isPlaying() && repeats.rows != 0)
        softDrop(repeats.rows, events);
    // At any gravity, a piece is seen once before it falls.
    if (isPlaying() && m_enteredAt != m_ticks)
        fall(events);
    if (isPlaying() && rules().timeLimitSeconds > 0)
        watchTheClock(events);
}

void Tetris::obey(Key key, Events& events)
{
    switch (key) {
    case Key::Left:
    case Key::Right:
        slide(key == Key::Left ? -1 : 1, events);
        break;
    case Key::Down:
        softDrop(1, events);
        break;
    case Key::Rotate:
    case Key::RotateBack:
        turn(key == Key::Rotate ? Turn::Clockwise : Turn::Anticlockwise, events);
        break;
    case Key::Drop:
        hardDrop(events);
        break;
    case Key::Hold:
        swapWithHeld(events);
        break;
    case Key::Charge: // It is for the held keys alone.
        break;
    }
}

void Tetris::slide(int columns, Events& events)
{
    if (m_falling.slide(m_well, columns))
        events.play(sounds::move);
}

void Tetris::turn(Turn direction, Events& events)
{
    if (m_falling.turn(m_well, direction, rules().kicks))
        events.play(m_falling.spin() == Spin::None ? sounds::turn : sounds::spin);
}

void Tetris::softDrop(int rows, Events& events)
{
    if (const int fallen = m_falling.descend(m_well, rows); fallen > 0) {
        m_falling.restartPull();
        m_scorer.softDrop(fallen);
        updateLevel(events);
    } else if (rules().locking == Locking::NextFall) {
        lockByItself(events);
    }
}

void Tetris::hardDrop(Events& events)
{
    if (m_ticks <= m_ignoresDropUntil)
        return;
    m_scorer.hardDrop(m_falling.descend(m_well, m_well.roomBelow(piece())));
    events.play(sounds::drop);
    lock(events);
}

void Tetris::swapWithHeld(Events& events)
{
    if (!canHold())
        return;
    m_hasSwapped = true;
    events.play(sounds::hold);
    const std::optional<Shape> wasHeld = std::exchange(m_held, piece().shape);
    enter(wasHeld ? *wasHeld : m_dealer.deal(), events);
}

void Tetris::fall(Events& events)
{
    const int rowsDue = m_falling.pull(microsecondsPerRow());
    const int fallen = m_falling.descend(m_well, rowsDue);
    const bool locks = rules().locking == Locking::NextFall
        ? rowsDue > 0 && fallen == 0
        : !m_well.fits(piece().moved({0, 1})) && m_falling.rest(ticksFromMs(rules().lockDelayMs));
    if (locks)
        lockByItself(events);
}

void Tetris::lockByItself(Events& events)
{
    m_ignoresDropUntil = m_ticks + lateDropTicks;
    m_keys.restartSoftDrop();
    events.play(sounds::lock);
    lock(events);
}

void Tetris::lock(Events& events)
{
    const Piece locked = piece();
    const std::vector<int> rows = m_well.lock(locked);
    const Clear clear = m_scorer.award(
        {.lines = static_cast<int>(rows.size()), .spin = m_falling.spin(), .perfect = m_well.isEmpty()},
        m_level);
    m_lines += clear.lines;
    m_spins += clear.lines > 0 && m_falling.spin() != Spin::None ? 1 : 0; // Under any scoring.
    ++m_piecesLocked;
    m_hasSwapped = false;
    if (clear.points > 0) {
        m_afterglow = {clear, rows, m_ticks};
        celebrate(clear, rows, Layout(rules()), events);
    }

    if (reachedGoal()) {
        end(Outcome::Won, events);
    } else if (toppedOut(locked, rows)) {
        topOut(events);
    } else if (m_piecesLocked == rules().pieceLimit) {
        endAtLimit(events);
    } else {
        updateLevel(events);
        enter(m_dealer.deal(), events);
    }
}

void Tetris::enter(Shape shape, Events& events)
{
    m_falling = FallingPiece(m_well.entering(shape), rules().lockResets);
    m_enteredAt = m_ticks;
    m_keys.nextPiece();
    if (!m_well.fits(piece()))
        topOut(events);
}

void Tetris::updateLevel(Events& events)
{
    const int level = rules().levelAt(m_lines, m_scorer.score());
    if (std::exchange(m_level, level) != level)
        events.play(sounds::levelUp);
}

void Tetris::watchTheClock(Events& events)
{
    constexpr int warningTicks = 5 * ticksPerSecond;
    const Ticks left = rules().timeLimitSeconds * ticksPerSecond - m_ticks;
    if (left == 0)
        endAtLimit(events);
    else if (left <= warningTicks && left % ticksPerSecond == 0)
        events.play(sounds::lastSeconds);
}

bool Tetris::reachedGoal() const
{
    return (rules().goalLines > 0 && m_lines >= rules().goalLines)
        || (rules().goalSpins > 0 && m_spins >= rules().goalSpins)
        || (rules().isDig() && m_well.garbageRows() == 0);
}

bool Tetris::toppedOut(const Piece& piece, const std::vector<int>& clearedRows) const
{
    // The rows that a piece clears take what is left of it down with them.
    const auto cleared = static_cast<int>(clearedRows.size());
    const bool isGone = cleared > piece.bottom() - piece.top();
    if (rules().topOut == TopOut::TopRow)
        return !isGone && piece.top() + cleared <= 0;
    return cleared == 0 && piece.bottom() < 0;
}

void Tetris::topOut(Events& events)
{
    const Cell highest{piece().cells().front().x, std::max(0, piece().top())};
    events.death(Layout(rules()).areaOf(highest).center());
    end(Outcome::Lost, events);
}

void Tetris::endAtLimit(Events& events)
{
    end(rules().hasGoal() ? Outcome::Lost : Outcome::Won, events);
}

void Tetris::end(Outcome outcome, Events& events)
{
    m_outcome = outcome;
    markTheEnd(outcome, Layout(rules()), events);
}

std::span<const Shape> Tetris::previews() const
{
    std::int64_t count = rules().previews;
    if (rules().pieceLimit > 0) {
        // Those that can never be played stay out of sight. An empty hold lets one more in.
        const int toComeLater = rules().pieceLimit - 1 + (rules().hold && !m_held ? 1 : 0);
        count = std::clamp<std::int64_t>(toComeLater - m_piecesLocked, 0, count);
    }
    return m_dealer.upcoming(static_cast<int>(count));
}

void Tetris::inspect(Inspection& fields) const
{
    const auto cells = piece().cells();
    fields.show("board", m_well.lettersFrom(0));
    fields.show("piece", isPlaying() ? Cells(cells.begin(), cells.end()) : Cells());
    fields.show("lines", m_lines);
    fields.show("level", m_level);
    fields.show("pieces", m_piecesLocked);
    fields.show("next", lettersOf(previews()));
    fields.show("held", m_held ? std::string(1, letterOf(*m_held)) : std::string());
    if (rules().goalSpins > 0)
        fields.show("spins", m_spins);
    for (int y = -Well::hiddenRows; y < 0; ++y)
        fields.hide("hiddenRow", m_well.row(y));
    fields.hide("turn", m_hasSwapped, m_enteredAt, m_ignoresDropUntil);
    m_dealer.inspect(fields);
    m_falling.inspect(fields);
    m_keys.inspect(fields);
    m_scorer.inspect(fields);
}

void Tetris::draw(Frame& frame) const
{
    drawPicture(*this, frame);
}

} // namespace quarters::tetris
