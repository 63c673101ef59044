// Two games written by the first release's recipe, against its headers. This file is never edited: if it
// stops compiling, or its replays stop playing, so has every game that someone else wrote that way.
#pragma once

#include "gamecore/base/Random.h"
#include "gamecore/flyers/Controls.h"
#include "gamecore/game/GameWrapper.h"

#include <algorithm>
#include <cstdlib>

namespace quarters::recipe {

/// Push a block to the end of a track.
class Shove {
public:
    enum class Key : std::uint8_t { Push };

    struct Rules {
        int track = 3;

        static void describe(RuleList<Rules>& list)
        {
            list.group(phrase("Shove", "Track"));
            list.add(&Rules::track,
                     {.key = "track",
                      .label = phrase("Shove", "Length"),
                      .help = phrase("Shove", "How far to push."),
                      .minimum = 1,
                      .maximum = 9});
        }
    };

    Shove(const Rules& rules, std::uint64_t /*seed*/) : m_track(rules.track) {}

    void step(const Input& input, Events& /*events*/)
    {
        m_place += static_cast<int>(std::ranges::count(input, true, &ButtonEvent::pressed));
    }
    Status status() const { return {m_place >= m_track ? Outcome::Won : Outcome::Playing, {m_place}}; }
    void inspect(Inspection& fields) const { fields.show("place", m_place); }

    void draw(Frame& frame) const
    {
        frame.width = m_track + 1;
        frame.height = 1;
        frame.tiles.push_back({{m_place, 0, 1, 1}, {TileShape::Block, Color::Orange}});
    }

private:
    int m_track;
    int m_place = 0;
};

class Shover {
public:
    Shover(int /*seat*/, std::uint64_t seed) : m_random(seed) {}

    void act(const Shove& /*game*/, Buttons& buttons)
    {
        if (m_random.chance(1, 30))
            buttons.tap(Shove::Key::Push);
    }

private:
    Random m_random;
};

inline const GameDefinition& shoveDefinition()
{
    static const GameDefinition game = defineGame<Shove>({
        .id = "shove",
        .title = phrase("Shove", "Shove"),
        .tagline = phrase("Shove", "Push the block home."),
        .howToPlay = phrase("Shove", "Each press moves the block one step."),
        .buttons = {{"push", phrase("Shove", "Push"), phrase("Shove", "Push"), {Control::Action}}},
        .players = {definePlayer<Shove, Shover>("casual", phrase("Players", "Casual"))},
        .everydayPlayer = "casual",
    });
    return game;
}

/// Two pull at a rope. Bracing halves the other's pull, and now and then the rope slips.
class Tug {
public:
    enum class Key : std::uint8_t { Pull, Brace };
    enum class Grip : std::uint8_t { Taps, Holds };

    struct Rules {
        int rope = 20;
        bool slips = true;

        MatchFormat format() const { return {2, false, Ranking::Duel}; }

        static void describe(RuleList<Rules>& list)
        {
            list.group(phrase("Tug", "Rope"));
            list.add(&Rules::rope,
                     {.key = "rope",
                      .label = phrase("Tug", "Length"),
                      .help = phrase("Tug", "How far to pull."),
                      .minimum = 1,
                      .maximum = 999});
            list.add(&Rules::slips,
                     {.key = "slips",
                      .label = phrase("Tug", "Slips"),
                      .help = phrase("Tug", "The rope sometimes moves by itself.")});
        }
    };

    struct Options {
        Grip grip = Grip::Taps;

        static void describe(RuleList<Options>& list)
        {
            list.add(&Options::grip,
                     {.key = "grip",
                      .label = phrase("Tug", "Grip"),
                      .help = phrase("Tug", "Pull at each press, or for as long as the key is down."),
                      .choices = {{"taps", phrase("Tug", "Taps")}, {"holds", phrase("Tug", "Holds")}}});
        }
    };

    Tug(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed)
        : m_rules(rules)
        , m_options(options)
        , m_random(seed)
    {
    }

    void step(const Input& input, Events& events)
    {
        m_controls.take(input);
        for (int seat = 0; seat < 2; ++seat) {
            const int pull = pullOf(seat) / (m_controls.isDown(1 - seat, Key::Brace) ? 2 : 1);
            m_pulled[seat] += pull;
            m_knot += seat == 0 ? -pull : pull;
        }
        if (m_rules.slips && m_random.chance(1, 60)) {
            m_knot += m_random.between(-3, 3);
            events.play({Waveform::Noise, 900});
        }
    }

    Status status() const
    {
        Status status{.scores = {m_pulled[0], m_pulled[1]}, .level = 1};
        if (std::abs(m_knot) >= m_rules.rope)
            status.outcome = m_knot < 0 ? Outcome::Won : Outcome::Lost;
        return status;
    }

    void inspect(Inspection& fields) const
    {
        fields.show("knot", m_knot);
        fields.report("rope", m_rules.rope);
        fields.hide("random", m_random.state());
        m_controls.inspect(fields);
    }

    void draw(Frame& frame) const
    {
        frame.width = 2 * m_rules.rope + 1;
        frame.height = 1;
        const int knot = std::clamp(m_rules.rope + m_knot, 0, frame.width - 1);
        frame.tiles.push_back({{knot, 0, 1, 1}, {TileShape::Block, Color::Orange}});
        frame.readouts.push_back({phrase("Tug", "Left"), Text::literal("%1").arg(m_pulled[0]), Color::Cyan});
        frame.readouts.push_back({phrase("Tug", "Right"), Text::literal("%1").arg(m_pulled[1]), Color::Pink});
    }

private:
    int pullOf(int seat) const
    {
        if (m_options[seat].grip == Grip::Holds)
            return m_controls.isDown(seat, Key::Pull) ? 2 : 0;
        return 6 * m_controls.presses(seat, Key::Pull);
    }

    Rules m_rules;
    SeatOptions<Options> m_options;
    Random m_random;
    flyers::Controls m_controls;
    std::array<std::int64_t, maxSeats> m_pulled{};
    int m_knot = 0;
};

class Tugger {
public:
    Tugger(int /*seat*/, std::uint64_t seed, int ticksPerPull) : m_random(seed), m_ticksPerPull(ticksPerPull)
    {
    }

    void act(const Tug& /*game*/, Buttons& buttons)
    {
        if (m_random.chance(1, m_ticksPerPull))
            buttons.tap(Tug::Key::Pull);
    }

private:
    Random m_random;
    int m_ticksPerPull;
};

inline const GameDefinition& tugDefinition()
{
    static const GameDefinition game = defineGame<Tug>({
        .id = "tug",
        .title = phrase("Tug", "Tug"),
        .tagline = phrase("Tug", "Pull the knot to your side."),
        .howToPlay = phrase("Tug", "Pull, and brace when the other does."),
        .accent = Color::Cyan,
        .buttons = {{"pull", phrase("Tug", "Pull"), phrase("Tug", "Pull"), {Control::Action}},
                    {"brace", phrase("Tug", "Brace"), phrase("Tug", "Brace"), {Control::Down}}},
        .players = {definePlayer<Tug, Tugger>("casual", phrase("Players", "Casual"), 30),
                    definePlayer<Tug, Tugger>("expert", phrase("Players", "Expert"), 5)},
        .everydayPlayer = "casual",
        .showcase = {.seed = 1, .tick = 60},
        .playsOverLan = true,
    });
    return game;
}

} // namespace quarters::recipe
