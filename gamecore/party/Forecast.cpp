#include "gamecore/party/Forecast.h"

#include <algorithm>
#include <utility>

namespace quarters::party {
namespace {

/// Adds to `fresh` the events that a guess has not shown yet. Each shown event cancels one equal event.
template <typename Event>
void addUnshown(const std::vector<Event>& events, std::vector<Event>& shown, auto keyOf,
                std::vector<Event>& fresh)
{
    constexpr std::size_t mostAtOnce = 32; // A spectator who catches up would hear the whole match.
    for (const Event& event : events) {
        if (const auto same = std::ranges::find(shown, keyOf(event), keyOf); same != shown.end())
            shown.erase(same);
        else if (fresh.size() < mostAtOnce)
            fresh.push_back(event);
    }
}

} // namespace

void Forecast::add(const Match& confirmed, Input input)
{
    m_guesses.push_back({std::move(input), {}});
    if (m_ahead)
        m_ahead->step(m_guesses.back().input);
    Events& shown = m_guesses.back().shown;
    shown = picture(confirmed).lastEvents();
    show(shown, {});
    m_events.sustained = shown.sustained;
}

void Forecast::confirm(const Match& confirmed)
{
    m_ahead.reset();
    const Events& events = confirmed.lastEvents();
    if (m_guesses.empty()) {
        show(events, {});
        m_events.sustained = events.sustained;
    } else {
        show(events, std::move(m_guesses.front().shown));
        m_guesses.pop_front();
    }
}

const Match& Forecast::picture(const Match& confirmed)
{
    if (m_guesses.empty())
        return confirmed; // NOLINT(bugprone-return-const-ref-from-parameter): the caller owns both.
    if (!m_ahead) {
        m_ahead = confirmed.forGuessing();
        for (const Guess& guess : m_guesses)
            m_ahead->step(guess.input);
    }
    return *m_ahead;
}

void Forecast::show(const Events& events, Events alreadyShown)
{
    addUnshown(events.sounds, alreadyShown.sounds, std::identity(), m_events.sounds);
    addUnshown(events.ownSounds, alreadyShown.ownSounds, std::identity(), m_events.ownSounds);
    addUnshown(events.deaths, alreadyShown.deaths, std::identity(), m_events.deaths);
    addUnshown(
        events.bursts, alreadyShown.bursts,
        [](const Burst& burst) { return std::pair(burst.color, burst.reach); }, m_events.bursts);
    if (events.shake > alreadyShown.shake)
        m_events.jolt(events.shake);
}

Events Forecast::takeEvents()
{
    return std::exchange(m_events, {.sustained = m_events.sustained});
}

} // namespace quarters::party
