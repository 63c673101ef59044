// One game from its first tick to its last: a pure function of the setup and each tick's input.
// Keyboard, gamepad, computer player, replay and LAN peer all feed this one class.
#pragma once

#include "gamecore/game/Setup.h"

#include <array>
#include <memory>

namespace quarters {

class Match {
public:
    /// Throws a Refusal if the rules or options have problems.
    explicit Match(Setup setup);
    Match(const Match& other);
    Match& operator=(const Match& other);
    Match(Match&&) noexcept = default;
    Match& operator=(Match&&) noexcept = default;
    ~Match() = default;

    /// One tick; nothing happens once the match is over. Events for a seat or a button that does
    /// not exist are dropped, as are presses of a held button and releases of a free one.
    void step(const Input& input);

    /// A copy to play ahead on: see Game::beginGuessing().
    Match forGuessing() const;

    const Setup& setup() const { return *m_setup; }
    const GameDefinition& definition() const { return *m_setup->game; }
    const MatchFormat& format() const { return m_state.format; }
    const Game& game() const { return *m_game; }

    /// How many ticks have been played, which is also the number of the next one.
    Ticks ticks() const { return m_state.ticks; }
    const Status& status() const { return m_state.status; }
    bool isOver() const { return m_state.status.isOver(); }

    /// Whether that seat has pressed the leaveButton.
    bool hasLeft(int seat) const { return m_state.left[seat]; }
    /// What the last step took from its input, and what happened in it.
    const Input& lastInput() const { return m_state.input; }
    const Events& lastEvents() const { return m_state.events; }

    /// Whether the last step took a press of a puzzle's hint button.
    bool isAskedForHint() const;

    /// The events that would let go of whatever a seat holds.
    Input releases(int seat) const;

    Inspection inspect() const;
    std::uint64_t hash() const { return inspect().hash(); }
    /// Replaces the frame's picture. Use a frame for one game only, since its board carries over.
    void draw(Frame& frame) const;

private:
    struct State {
        MatchFormat format;
        Ticks ticks = 0;
        Status status;
        std::array<std::array<bool, maxButtons>, maxSeats> held{};
        SeatSet left;
        Input input;
        Events events;
    };

    bool takes(const ButtonEvent& event);
    void rankLeaversLast();

    std::shared_ptr<const Setup> m_setup;
    std::unique_ptr<Game> m_game;
    State m_state;
};

} // namespace quarters
