// A few flyers put in a mix, to see what they make of each other.
#pragma once

#include "gamecore/game/Game.h"

#include <algorithm>
#include <type_traits>

namespace quarters::test {

/// Flyers are added through a copy of the mix, which lets go of any held buttons.
template <typename Plain>
class Scene {
public:
    using Mix = std::remove_cvref_t<decltype(std::declval<Plain>().mix())>;

    explicit Scene(const typename Plain::Rules& rules = {}, std::uint64_t seed = 1) : m_game(Mix(rules, seed))
    {
    }

    void add(const auto&... flyers)
    {
        Mix mix = m_game.mix();
        (mix.add(flyers), ...);
        m_game = Plain(std::move(mix));
    }

    /// Seat 1's buttons, for the next tick.
    Buttons buttons() { return {0, m_input}; }

    void run(int ticks = 1)
    {
        for (int tick = 0; tick < ticks; ++tick) {
            m_game.step(m_input, m_events);
            m_input.clear();
        }
    }

    /// How many ticks it took until there were that many of the kind; the limit if it never came to that.
    template <typename Kind>
    int runUntil(int wanted, int limit = 5000)
    {
        int ticks = 0;
        for (; count<Kind>() != wanted && ticks < limit; ++ticks)
            run();
        return ticks;
    }

    template <typename Kind>
    const std::vector<Kind>& all() const
    {
        return m_game.mix().template all<Kind>();
    }

    template <typename Kind>
    int count() const
    {
        return static_cast<int>(all<Kind>().size());
    }

    /// Throws if there is none.
    template <typename Kind>
    const Kind& first() const
    {
        return all<Kind>().at(0);
    }

    const Plain& game() const { return m_game; }
    const typename Plain::Rules& rules() const { return m_game.mix().rules(); }
    std::int64_t score(int seat = 0) const { return m_game.status().scores[seat]; }
    /// Of all the ticks so far.
    Events& events() { return m_events; }

    Frame frame() const
    {
        Frame picture;
        m_game.draw(picture);
        return picture;
    }

    bool shows(std::string_view words) const
    {
        return std::ranges::any_of(frame().labels,
                                   [&](const Label& label) { return label.text.english() == words; });
    }

private:
    Plain m_game;
    Input m_input;
    Events m_events;
};

} // namespace quarters::test
