#include "gamecore/match/Match.h"

#include "gamecore/game/Ranks.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <utility>

namespace quarters {

Match::Match(Setup setup) : m_setup(std::make_shared<const Setup>(std::move(setup)))
{
    refuseIfAny(m_setup->problems());
    m_game = definition().create(*m_setup);
    m_state.format = m_setup->format();
    m_state.status = m_game->status();
}

Match::Match(const Match& other)
    : m_setup(other.m_setup)
    , m_game(other.m_game->clone())
    , m_state(other.m_state)
{
}

Match& Match::operator=(const Match& other)
{
    if (this == &other)
        return *this;
    // Searches copy millions of matches, and most of the cost of a fresh copy is allocation.
    if (m_game && m_setup == other.m_setup)
        m_game->assign(*other.m_game);
    else
        m_game = other.m_game->clone();
    m_setup = other.m_setup;
    m_state = other.m_state;
    return *this;
}

void Match::step(const Input& input)
{
    m_state.input.clear();
    m_state.events.clear();
    if (isOver())
        return;

    std::ranges::copy_if(input, std::back_inserter(m_state.input),
                         [this](const ButtonEvent& event) { return takes(event); });
    Input forTheGame;
    for (const ButtonEvent& event : m_state.input) {
        if (event.button == leaveButton)
            m_game->leave(event.seat, m_state.events);
        else if (m_state.left.any())
            forTheGame.push_back(event);
    }
    if (!m_game->status().isOver())
        m_game->step(m_state.left.any() ? forTheGame : m_state.input, m_state.events);
    const bool isHinted = m_state.status.isHinted || isAskedForHint();
    m_state.status = m_game->status();
    m_state.status.isHinted = isHinted;
    if (m_state.left.any())
        rankLeaversLast();
    ++m_state.ticks;
}

Match Match::forGuessing() const
{
    Match copy = *this;
    copy.m_game->beginGuessing();
    return copy;
}

bool Match::takes(const ButtonEvent& event)
{
    if (event.seat < 0 || event.seat >= format().seats || hasLeft(event.seat))
        return false;
    if (event.button == leaveButton)
        return m_state.left[event.seat] = event.pressed && format().seats > 1;
    return event.button >= 0 && event.button < std::ssize(definition().buttons)
        && std::exchange(m_state.held[event.seat][event.button], event.pressed) != event.pressed;
}

bool Match::isAskedForHint() const
{
    return format().isPuzzle && std::ranges::any_of(m_state.input, [this](const ButtonEvent& event) {
               return event.pressed && event.button != leaveButton
                   && definition().buttons[event.button].asksForHint;
           });
}

void Match::rankLeaversLast()
{
    Status& status = m_state.status;
    const Ranks standing = ranksOf(status, format());
    // A team comes last only when all its members have left.
    status.ranks = sharedInTeams(
        ranksBy(format().seats, [&](int seat) { return hasLeft(seat) ? maxSeats + 1 : standing[seat]; }),
        format().teams);
    const int staying
        = format().teams.sidesAmong(seatsWhere(format().seats, [this](int seat) { return !hasLeft(seat); }));
    if (!status.isOver() && staying < (format().hasRivals() ? 2 : 1))
        status.outcome = Outcome::Lost;
    status.outcome = outcomeFor(0, status, format());
}

Input Match::releases(int seat) const
{
    Input input;
    for (int button = 0; button < maxButtons; ++button) {
        if (m_state.held[seat][button])
            input.push_back({seat, button, false});
    }
    return input;
}

Inspection Match::inspect() const
{
    Inspection fields;
    fields.hide("match", ticks(), status().outcome, status().level);
    fields.hideEach("scores", std::span(status().scores).first(std::max(baseSeats, format().seats)));
    if (m_state.left.any())
        fields.hide("left", m_state.left.to_ulong());
    m_game->inspect(fields);
    return fields;
}

void Match::draw(Frame& frame) const
{
    frame.clear();
    m_game->draw(frame);
}

} // namespace quarters
