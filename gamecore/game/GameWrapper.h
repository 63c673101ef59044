// Turns a game that is a plain, copyable value into the engine's interface.
//
//     class Pong {
//     public:
//         using Rules = …;   // see RuleList.h; may offer `MatchFormat format() const`
//         using Options = …; // declared as rules are; or NoOptions
//         Pong(const Rules& rules, const SeatOptions<Options>& options, std::uint64_t seed);
//         void step(const Input& input, Events& events);
//         Status status() const;
//         void inspect(Inspection& fields) const;
//         void draw(Frame& frame) const;
//         int headway() const;                  // optional, where the score does not measure a race
//         void drawAsGhost(Frame& frame) const; // optional, where a second figure reads well
//         void drawMoveTo(const Pong& next, Frame& frame) const; // optional, for a puzzle's hints
//         void leave(int seat, Events& events); // optional, where an idle figure is in the way
//         void beginGuessing();                 // optional, where a wrong guess would jar
//         Mood mood(int seat) const;            // optional, where the music follows more than the level
//     };
//
// A game whose behaviour has been corrected gives its Rules a member `revision`, whose initial value is the
// newest. It is not a rule: the game is handed the revision of the match that it plays.
//
// A computer player is a copyable class with `Player(int seat, std::uint64_t seed, extra…)` and
// `void act(const Pong& game, Buttons& buttons)`.
#pragma once

#include "gamecore/game/Setup.h"
#include "gamecore/rules/RuleList.h"

#include <algorithm>
#include <array>
#include <memory>
#include <utility>

namespace quarters {

template <typename Options>
using SeatOptions = std::array<Options, maxSeats>;

struct NoOptions {
    static void describe(RuleList<NoOptions>& /*list*/) {}
};

template <typename Plain>
class GameWrapper final : public Game {
public:
    explicit GameWrapper(Plain game) : m_game(std::move(game)) {}

    /// The plain game inside a Game of this kind.
    static const Plain& unwrap(const Game& game) { return dynamic_cast<const GameWrapper&>(game).m_game; }

    const Plain& plain() const { return m_game; }

    std::unique_ptr<Game> clone() const override { return std::make_unique<GameWrapper>(m_game); }
    void assign(const Game& other) override { m_game = unwrap(other); }
    void step(const Input& input, Events& events) override { m_game.step(input, events); }
    Status status() const override { return m_game.status(); }
    void inspect(Inspection& fields) const override { m_game.inspect(fields); }
    void draw(Frame& frame) const override { m_game.draw(frame); }

    void leave([[maybe_unused]] int seat, [[maybe_unused]] Events& events) override
    {
        if constexpr (requires { m_game.leave(seat, events); })
            m_game.leave(seat, events);
    }

    void beginGuessing() override
    {
        if constexpr (requires { m_game.beginGuessing(); })
            m_game.beginGuessing();
    }

    std::int64_t headway(int seat) const override
    {
        if constexpr (requires { m_game.headway(); })
            return m_game.headway();
        else
            return Game::headway(seat);
    }

    void drawAsGhost([[maybe_unused]] Frame& frame) const override
    {
        if constexpr (requires { m_game.drawAsGhost(frame); })
            m_game.drawAsGhost(frame);
    }

    void drawMoveTo([[maybe_unused]] const Game& next, [[maybe_unused]] Frame& frame) const override
    {
        if constexpr (requires { m_game.drawMoveTo(m_game, frame); })
            m_game.drawMoveTo(unwrap(next), frame);
    }

    Mood mood(int seat) const override
    {
        if constexpr (requires { m_game.mood(seat); })
            return m_game.mood(seat);
        else
            return Game::mood(seat);
    }

private:
    Plain m_game;
};

template <typename Plain, typename Player>
class BotWrapper final : public Bot {
public:
    BotWrapper(int seat, std::uint64_t seed, auto... extra) : m_seat(seat), m_player(seat, seed, extra...) {}

    std::unique_ptr<Bot> clone() const override { return std::make_unique<BotWrapper>(*this); }

    void act(const Game& game, Input& input) override
    {
        Buttons buttons(m_seat, input);
        m_player.act(GameWrapper<Plain>::unwrap(game), buttons);
    }

private:
    int m_seat;
    Player m_player;
};

template <typename Plain, typename Player>
PlayerKind definePlayer(std::string key, Text label, auto... extra)
{
    return {std::move(key), std::move(label),
            [extra...](int seat, std::uint64_t seed) -> std::unique_ptr<Bot> {
                return std::make_unique<BotWrapper<Plain, Player>>(seat, seed, extra...);
            }};
}

/// The plain game that a setup makes.
template <typename Plain>
std::unique_ptr<Game> createGame(const Setup& setup)
{
    auto rules = RuleList<typename Plain::Rules>::described().read(setup.rules);
    if constexpr (requires { rules.revision; })
        rules.revision = setup.revision;
    std::uint64_t seed = setup.seed;
    if constexpr (requires { rules.fixedSeed; })
        seed = rules.fixedSeed != 0 ? rules.fixedSeed : seed;
    SeatOptions<typename Plain::Options> options{};
    for (int seat = 0, seats = std::max(baseSeats, setup.format().seats); seat < seats; ++seat)
        options[seat] = RuleList<typename Plain::Options>::described().read(setup.options[seat]);
    return std::make_unique<GameWrapper<Plain>>(Plain(rules, options, seed));
}

/// Completes a definition with all that follows from the game's types.
template <typename Plain>
GameDefinition defineGame(GameDefinition definition)
{
    using Rules = RuleList<typename Plain::Rules>;
    definition.rules = Rules::described().schema();
    definition.options = RuleList<typename Plain::Options>::described().schema();
    if constexpr (requires(const typename Plain::Rules& rules) { rules.revision; })
        definition.revision = typename Plain::Rules().revision;

    definition.format = []([[maybe_unused]] const RuleValues& values) {
        if constexpr (requires(const typename Plain::Rules& rules) { rules.format(); })
            return Rules::described().read(values).format();
        else
            return MatchFormat{};
    };

    if (!definition.create)
        definition.create = createGame<Plain>;
    return definition;
}

} // namespace quarters
