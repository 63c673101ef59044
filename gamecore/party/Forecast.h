// A player's own presses show at once, on a copy of the match that runs ahead of what the host has
// confirmed. The copy guesses that the others press nothing, and is made afresh whenever more is known.
#pragma once

#include "gamecore/match/Match.h"

#include <deque>
#include <optional>

namespace quarters::party {

class Forecast {
public:
    /// Adds this computer's presses in the tick after the last one that was guessed or confirmed.
    void add(const Match& confirmed, Input input);
    /// Call it after each tick of the confirmed match.
    void confirm(const Match& confirmed);

    /// How many ticks it is ahead.
    int lead() const { return static_cast<int>(m_guesses.size()); }
    const Match& picture(const Match& confirmed);
    /// What is to be sounded and shown since the last call. What a guess has shown is not shown again when it
    /// is confirmed.
    Events takeEvents();

private:
    struct Guess {
        Input input;
        Events shown;
    };

    void show(const Events& events, Events alreadyShown);

    std::deque<Guess> m_guesses;
    std::optional<Match> m_ahead;
    Events m_events;
};

} // namespace quarters::party
