// A game of up to eight seats and sixteen buttons, in which every press scores. It hashes nothing of its
// seats and would play on after its end, so tests see what the engine itself does about both.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/game/GameWrapper.h"
#include "tests/support/Matches.h"

namespace quarters::test {

class Clicker {
public:
    struct Rules {
        int seats = 5;
        int length = 1000;
        bool cooperate = false;

        static void describe(RuleList<Rules>& list)
        {
            list.add(&Rules::seats, {.key = "seats", .minimum = 1, .maximum = maxSeats});
            list.add(&Rules::length, {.key = "length", .minimum = 1, .maximum = 1000});
            list.add(&Rules::cooperate, {.key = "cooperate"});
        }

        MatchFormat format() const
        {
            return {.seats = seats, .kind = cooperate ? MatchKind::Cooperate : MatchKind::Compete};
        }
    };

    struct Options {
        int worth = 1;

        static void describe(RuleList<Options>& list)
        {
            list.add(&Options::worth, {.key = "worth", .minimum = 1, .maximum = 9});
        }
    };

    Clicker(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t /*seed*/)
        : m_options(options)
        , m_ticksLeft(rules.length)
    {
    }

    void step(const Input& input, Events& events)
    {
        for (const ButtonEvent& event : input) {
            m_status.scores[event.seat] += event.pressed ? m_options[event.seat].worth : 0;
            events.play({});
        }
        if (--m_ticksLeft == 0)
            m_status.outcome = Outcome::Won;
    }

    Status status() const { return m_status; }
    void inspect(Inspection& fields) const { fields.show("ticksLeft", m_ticksLeft); }
    void draw(Frame& /*frame*/) const {}

private:
    SeatOptions<Options> m_options;
    int m_ticksLeft;
    Status m_status;
};

/// Presses a button at random in every tick, and never lets go.
class ClickerPlayer {
public:
    ClickerPlayer(int /*seat*/, std::uint64_t seed) : m_random(seed) {}

    void act(const Clicker& /*game*/, Buttons& buttons) { buttons.set(m_random.below(maxButtons), true); }

private:
    Random m_random;
};

inline Setup clickerSetup(const std::vector<std::string>& changes = {})
{
    static const GameDefinition game = defineGame<Clicker>({
        .id = "clicker",
        .buttons = std::vector<Button>(maxButtons),
        .players = {definePlayer<Clicker, ClickerPlayer>("casual", {})},
    });
    return setupOf(game, changes);
}

} // namespace quarters::test
