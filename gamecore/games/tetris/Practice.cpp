#include "gamecore/games/tetris/Practice.h"

#include "gamecore/game/MoveMark.h"
#include "gamecore/games/tetris/Effects.h"
#include "gamecore/games/tetris/Picture.h"
#include "gamecore/games/tetris/Planner.h"

namespace quarters::tetris {

Practice::Practice(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed)
    : m_now(rules, options, seed)
    , m_moments{std::make_shared<const Tetris>(m_now)}
{
}

void Practice::step(const Input& input, Events& events)
{
    const std::int64_t piece = m_now.pieceNumber();
    m_now.status().isOver() ? m_now.wait(input) : m_now.step(input, events);
    if (m_now.piecesLocked() != m_moments[m_place]->piecesLocked())
        remember();
    for (const ButtonEvent& event : input) {
        const Key key = event.as<Key>();
        if (event.pressed && key == Key::Hint)
            m_wantsHints = !m_wantsHints && !m_now.rules().puzzle;
        else if (event.pressed && (key == Key::Undo || key == Key::Redo))
            goTo(m_place + (key == Key::Undo ? -1 : 1), events);
    }
    m_ticksSinceLoss = m_now.status().outcome == Outcome::Lost ? m_ticksSinceLoss + 1 : 0;

    if (!m_wantsHints || !m_now.isPlaying())
        m_hint.reset();
    else if (!m_hint || m_now.pieceNumber() != piece)
        m_hint = adviceFor(m_now);
}

void Practice::remember()
{
    m_moments.resize(m_place + 1);
    if (m_place == mostUndos)
        m_moments.erase(m_moments.begin());
    m_place = static_cast<int>(m_moments.size());
    m_moments.push_back(std::make_shared<const Tetris>(m_now));
}

void Practice::goTo(int place, Events& events)
{
    if (place >= std::ssize(m_moments))
        return;
    m_place = std::max(0, place);
    const Tetris left = std::exchange(m_now, *m_moments[m_place]);
    m_now.takeKeysFrom(left);
    if (!m_now.rules().practice)
        m_now.takeClockFrom(left);
    m_hint.reset();
    events.play(sounds::hold);
}

Status Practice::status() const
{
    Status status = m_now.status();
    if (status.outcome == Outcome::Lost && m_now.rules().practice && m_ticksSinceLoss < graceTicks)
        status.outcome = Outcome::Playing;
    return status;
}

void Practice::inspect(Inspection& fields) const
{
    m_now.inspect(fields);
    fields.hide("practice", m_place, m_moments.size(), m_ticksSinceLoss);
}

void Practice::draw(Frame& frame) const
{
    m_now.draw(frame);
    const Layout layout(m_now.rules());
    if (m_hint)
        drawHint(m_hint->piece, layout, frame);
    if (m_ticksSinceLoss > 0 && !status().isOver())
        frame.labels.push_back({phrase("Tetris", "Undo to play on"),
                                {layout.well.x, layout.well.center().y, layout.well.width, Layout::unit}});
}

void Practice::drawMoveTo(const Practice& next, Frame& frame) const
{
    const Layout layout(m_now.rules());
    for (const Cell cell : next.m_now.landing().piece.cells())
        addMoveMark(layout.areaOf(cell), frame);
}

} // namespace quarters::tetris
