#include "gamecore/games/tetris/Tetris.h"

#include "gamecore/games/tetris/Effects.h"
#include "gamecore/games/tetris/Picture.h"
#include "gamecore/games/tetris/World.h"

#include <bit>
#include <utility>

namespace quarters::tetris {

namespace {

Well startingWell(const Rules& rules, std::uint64_t seed)
{
    Well well(rules.width, rules.height, rules.isCorrected() ? Well::maxHiddenRows : 8);
    if (rules.program || rules.stackFadesMs > 0)
        well.keepMarks(rules.program ? static_cast<int>(rules.program->kinds.size()) : 1);
    for (const Cell cell : rules.startBoard.filledCells()) {
        well.fill({cell.x, cell.y - rules.garbageRows}, rules.startBoard.at(cell));
        well.setToBeDug(cell.y - rules.garbageRows, true);
    }

    // Dice of its own, so that a seed deals the same pieces with garbage and without.
    Random random(Hash().add("garbage").add(seed).value());
    int gap = random.below(rules.width);
    for (int y = rules.height - rules.garbageRows; y < rules.height; ++y) {
        gap = (gap + random.between(1, rules.width - 1)) % rules.width;
        well.setToBeDug(y, true);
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
    : m_rules(rules)
    , m_well(startingWell(rules, seed))
    , m_dealer(rules, seed)
    , m_falling(m_well.entering(m_dealer.deal()), rules.lockResets)
    , m_keys(options[0])
    , m_scorer(rules.scoring)
    , m_garbage(rules, seed)
    , m_reserveGaps(Hash().add("reserve").add(seed).value())
    , m_reserve(rules.garbageReserve)
    , m_level(rules.startLevel)
    , m_goal(rules.hasGoal(), rules.timeLimitSeconds, rules.format().ranking)
    , m_logic{{rules.program, {.isPooled = !rules.teams.empty()}, rules.clock(), seed}, seed}
{
    if (Events unheard; sentences().isActive())
        World(*this, unheard).start();
}

Status Tetris::status() const
{
    return {.outcome = m_outcome,
            .scores = {m_scorer.score()},
            .level = m_level,
            .moves = rules().puzzle || rules().rankBy == RankBy::Moves ? m_piecesLocked : 0};
}

void Tetris::step(const Input& input, Events& events)
{
    if (isWonBySentence() || sentences().losers().any()) { // The sentences have ended it before it began.
        judge(events);
        return;
    }
    m_goal.tick(events);
    if (!rules().puzzle)
        m_well.setTime(ticks());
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
    if (isPlaying() && m_enteredAt != ticks())
        fall(events);
    if (sentences().isActive() && !rules().puzzle)
        World(*this, events).run();
    judge(events);
}

void Tetris::wait(const Input& input)
{
    for (const ButtonEvent& event : input)
        m_keys.note(event.as<Key>(), event.pressed);
    m_keys.advance();
}

void Tetris::begin(Events& events)
{
    obeyHeldKeys(events);
    judge(events);
}

void Tetris::obey(Key key, Events& events)
{
    switch (key) {
    case Key::Left:
    case Key::Right:
        m_finesse.notePress(key);
        slide(key == Key::Left ? -1 : 1, events);
        break;
    case Key::Down:
        softDrop(1, events);
        break;
    case Key::Rotate:
    case Key::RotateBack:
    case Key::Rotate180:
        if (key != Key::Rotate180 || rules().halfTurns) {
            m_finesse.notePress(key);
            turn(turnOf(key), events);
        }
        break;
    case Key::Drop:
        hardDrop(events);
        break;
    case Key::Hold:
        swapWithHeld(events);
        break;
    case Key::Charge: // It is for the held keys alone, and the rest are for practice.
    case Key::Undo:
    case Key::Redo:
    case Key::Hint:
        break;
    }
}

void Tetris::slide(int columns, Events& events)
{
    const int microseconds = rules().isCorrected() ? microsecondsPerRow() : 0;
    if (m_falling.slide(m_well, columns, microseconds))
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
    if (ticks() <= m_ignoresDropUntil)
        return;
    const int rows = m_falling.descend(m_well, m_well.roomBelow(piece()));
    m_scorer.hardDrop(rows);
    events.play(sounds::drop);
    lock(events, rows);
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
    bool locks = rowsDue > 0 && fallen == 0;
    if (rules().locking == Locking::Delay) {
        const bool rests = !m_well.fits(piece().moved({0, 1}));
        locks = rests && !rules().puzzle && m_falling.rest(ticksFromMs(rules().lockDelayMs));
        if (rests && rules().isCorrected())
            m_falling.restartPull();
    }
    if (locks)
        lockByItself(events);
}

void Tetris::lockByItself(Events& events)
{
    m_ignoresDropUntil = ticks() + lateDropTicks;
    m_keys.restartSoftDrop();
    events.play(sounds::lock);
    lock(events);
}

void Tetris::lock(Events& events, int rowsDropped)
{
    const Piece locked = piece();
    const bool wasNearlyFull = isNearlyFull();
    m_landing = {locked, rowsDropped, ticks()};
    if (m_finesse.judge(m_well, locked, rules()) > 0 && (rules().faultLimit > 0 || rules().practice))
        events.play(sounds::fault);
    if (rules().puzzle)
        m_well.setTime(m_piecesLocked + 1);
    const std::vector<int> rows
        = sentences().isActive() ? World(*this, events).lock(locked) : m_well.lock(locked);
    score({.lines = static_cast<int>(rows.size()), .spin = spin(), .perfect = m_well.isEmpty()}, rows,
          events);
    ++m_piecesLocked;
    m_hasSwapped = false;
    const bool overflows = (rows.empty() || m_well.isEmpty()) && !letGarbageIn(events);

    if (rules().faultLimit > 0 && faults() >= rules().faultLimit) {
        m_stop = Stop::TooManyFaults;
    } else if (isTaskDone()) {
        m_stop = Stop::TaskDone;
    } else if (overflows || toppedOut(locked, rows)) {
        m_stop = Stop::ToppedOut;
    } else if (m_piecesLocked == rules().pieceLimit) {
        m_stop = Stop::NoMorePieces;
    } else {
        if (isNearlyFull() && !wasNearlyFull)
            events.play(sounds::alarm);
        updateLevel(events);
        enter(takeNextShape(), events);
    }
    if (sentences().isActive() && rules().puzzle) {
        World(*this, events).run();
        judge(events);
    }
}

void Tetris::score(const Clear& made, const std::vector<int>& rows, Events& events)
{
    m_lines += made.lines;
    m_logic.tetrises += made.lines == 4 ? 1 : 0;
    m_logic.perfectClears += made.perfect ? 1 : 0;
    m_spins += made.lines > 0 && made.spin != Spin::None ? 1 : 0; // Under any scoring.
    const Clear clear = m_scorer.award(
        made, rules().scoresAtNewLevel ? rules().levelAt(m_lines, m_scorer.score()) : m_level);
    const int attack = attackOf(m_chains.award(made, 0), rules());
    m_attack += attack;
    if (const int sent = m_garbage.cancel(attack); sent > 0 && rules().players > 1)
        m_sent.push_back(sent);
    if (clear.points > 0) {
        m_afterglow = {clear, rows, ticks(), attack};
        celebrate(clear, rows, Layout(rules()), events);
        showPoints(clear, m_landing.piece, Layout(rules()), events);
    }
}

/// False if the well overflows. After a perfect clear only the reserve comes.
bool Tetris::letGarbageIn(Events& events)
{
    const int top = m_well.top();
    bool hasRoom = m_well.isEmpty() || m_garbage.enter(m_well, ticks());
    for (; m_reserve > 0 && m_well.garbageRows() < rules().garbageRows; --m_reserve) {
        const int gapAbove = std::countr_one(m_well.row(m_well.height() - 1));
        hasRoom
            = m_well.raise((gapAbove + m_reserveGaps.between(1, m_well.width() - 1)) % m_well.width(), true)
            && hasRoom;
    }
    if (m_well.top() != top)
        events.play(sounds::rise);
    return hasRoom;
}

/// When a puzzle's pieces have run out, the held one comes last.
Shape Tetris::takeNextShape()
{
    if (!m_held || piecesLeftInPuzzle().value_or(0) >= 0)
        return m_dealer.deal();
    const Shape last = *m_held;
    m_held.reset();
    return last;
}

void Tetris::enter(Shape shape, Events& events)
{
    m_falling = FallingPiece(m_well.entering(shape), rules().lockResets);
    m_enteredAt = ticks();
    m_keys.nextPiece();
    m_finesse.nextPiece();
    if (m_well.fits(piece()))
        obeyHeldKeys(events);
    else
        m_stop = Stop::ToppedOut;
}

void Tetris::obeyHeldKeys(Events& events)
{
    constexpr std::array directions{Turn::Clockwise, Turn::Half, Turn::Anticlockwise};
    if (m_keys.holdsAtOnce() && canHold())
        swapWithHeld(events); // The piece that comes out then turns.
    else if (const int turns = m_keys.turnsAtOnce(); turns != 0 && (turns != 2 || rules().halfTurns))
        turn(directions[turns - 1], events);
}

void Tetris::updateLevel(Events& events)
{
    const int level = rules().levelAt(m_lines, m_scorer.score());
    if (std::exchange(m_level, level) != level)
        events.play(sounds::levelUp);
}

std::optional<std::int64_t> Tetris::piecesLeftInPuzzle() const
{
    const std::int64_t given = std::ssize(rules().startPieces);
    if (!rules().puzzle || rules().pieceLimit == 0 || m_logic.piecesBeforeDeal + given < rules().pieceLimit)
        return std::nullopt;
    return given - piecesDealt();
}

std::span<const Shape> Tetris::previews() const
{
    std::int64_t count = rules().previews;
    if (rules().pieceLimit > 0) {
        // Those that can never be played stay out of sight. An empty hold lets one more in.
        const int toComeLater = rules().pieceLimit - 1 + (rules().hold && !m_held ? 1 : 0);
        count = std::clamp<std::int64_t>(toComeLater - m_piecesLocked, 0, count);
    }
    count = std::clamp<std::int64_t>(piecesLeftInPuzzle().value_or(count), 0, count);
    return m_dealer.upcoming(static_cast<int>(count));
}

std::optional<Shape> Tetris::shapeByHold() const
{
    if (!canHold())
        return std::nullopt;
    return m_held || previews().empty() ? m_held : previews().front();
}

std::vector<Shape> Tetris::restOfTheBag() const
{
    const std::int64_t fromBags = piecesDealt() + std::ssize(previews()) - std::ssize(rules().startPieces);
    if (rules().dealing != Dealing::Bag || fromBags < 0)
        return {};
    Dealer later = m_dealer;
    for (std::size_t seen = previews().size(); seen > 0; --seen)
        later.deal();
    std::vector<Shape> rest(shapeCount - fromBags % shapeCount);
    std::ranges::generate(rest, [&] { return later.deal(); });
    std::ranges::sort(rest); // Their order is a secret.
    return rest;
}

Mood Tetris::mood(int /*seat*/) const
{
    const int filled = m_well.height() - m_well.top() + m_garbage.lines();
    // Tense from where it is nearly full.
    return {m_level,
            std::clamp(2 * Mood::desperate * filled / m_well.height() - Mood::desperate, 0, Mood::desperate)};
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
    for (int y = -m_well.hiddenRows(); y < 0; ++y)
        fields.hide("hiddenRow", m_well.row(y));
    fields.hide("turn", m_hasSwapped, m_enteredAt, m_ignoresDropUntil);
    m_dealer.inspect(fields);
    m_falling.inspect(fields);
    m_keys.inspect(fields);
    m_scorer.inspect(fields);

    fields.report("attack", m_attack);
    fields.report("faults", faults());
    if (rules().players > 1) {
        m_chains.inspect(fields);
        m_garbage.inspect(fields);
    }
    if (rules().faultLimit > 0)
        m_finesse.inspect(fields);
    if (rules().garbageReserve > 0)
        fields.hide("reserve", m_reserve);
    if (sentences().isActive())
        inspectLogic(fields);
}

void Tetris::inspectLogic(Inspection& fields) const
{
    sentences().inspect(fields);
    fields.hide("tally", m_spins, m_logic.tetrises, m_logic.perfectClears, m_logic.garbage, m_logic.deals,
                m_reserveGaps.state());
    for (const logic::Placement& waiting : m_logic.waiting)
        fields.hide("waiting", waiting.cell.x, waiting.cell.y, waiting.kind);
    for (int y = m_well.top(); y < m_well.height(); ++y) {
        for (Cell cell{0, y}; cell.x < m_well.width(); ++cell.x) {
            if (const Well::Mark& mark = m_well.markAt(cell); m_well.at(cell) == Well::thing)
                fields.hide("thing", mark.kind, mark.hitsLeft, mark.filledAt);
        }
    }
    logic::report(std::array{&sentences()}, 1, [this](int kind) { return m_well.countOf(kind); }, fields);
}

void Tetris::draw(Frame& frame) const
{
    drawPicture(*this, frame);
}

} // namespace quarters::tetris
