#include "gamecore/solver/action/Line.h"

#include "gamecore/game/Ranks.h"

#include <algorithm>
#include <utility>

namespace quarters::solver {

History& History::operator=(History other) noexcept
{
    std::swap(m_last, other.m_last);
    return *this;
}

/// One piece at a time, since a long chain of destructors would overflow the stack.
History::~History()
{
    while (m_last && m_last.use_count() == 1)
        m_last = std::move(m_last->earlier);
}

void History::add(const Script& events)
{
    if (!events.empty())
        m_last = std::make_shared<Piece>(Piece{std::move(m_last), events});
}

Script History::script() const
{
    Script backwards;
    for (const Piece* piece = m_last.get(); piece != nullptr; piece = piece->earlier.get())
        backwards.insert(backwards.end(), piece->events.rbegin(), piece->events.rend());
    return {backwards.rbegin(), backwards.rend()};
}

void Line::step(Input& input)
{
    const Ticks now = match.ticks();
    const std::int64_t lostBefore = roundsLostIn(match.status(), match.format());
    opponents.act(match, input);
    match.step(input);
    for (const ButtonEvent& event : match.lastInput())
        lastMove.push_back({now, event});
    progress.justFired |= firedForFirstSeat(match.lastEvents());
    setbacks += static_cast<int>(std::ranges::count(match.lastEvents().deaths, 0, &Death::seat));
    setbacks += static_cast<int>(roundsLostIn(match.status(), match.format()) - lostBefore);
}

void Line::keep()
{
    history.add(lastMove);
    lastMove.clear();
}

Replay continued(Replay soFar, Match& match, const Script& inputs, Ticks until)
{
    for (Input input; match.ticks() < until && !match.isOver(); input.clear()) {
        appendEventsAt(match.ticks(), inputs, input);
        match.step(input);
        soFar.record(match);
    }
    return soFar.sealed(match);
}

} // namespace quarters::solver
