#include "gamecore/match/Match.h"

#include <algorithm>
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
    if (this != &other)
        *this = Match(other);
    return *this;
}

void Match::step(const Input& input)
{
    m_state.input.clear();
    m_state.events.clear();
    if (isOver())
        return;

    for (const ButtonEvent& event : input) {
        const bool exists = event.seat >= 0 && event.seat < format().seats && event.button >= 0
            && event.button < std::ssize(definition().buttons);
        if (exists && std::exchange(m_state.held[event.seat][event.button], event.pressed) != event.pressed)
            m_state.input.push_back(event);
    }
    m_game->step(m_state.input, m_state.events);
    m_state.status = m_game->status();
    ++m_state.ticks;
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
    m_game->inspect(fields);
    return fields;
}

void Match::draw(Frame& frame) const
{
    frame.clear();
    m_game->draw(frame);
}

} // namespace quarters
