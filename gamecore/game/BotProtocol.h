// The two ends of the protocol by which programs play a game: other people's in a seat of ours, and our
// expert in other people's matches. Pipes, JSON and clocks are for the caller.
#pragma once

#include "gamecore/game/Datum.h"
#include "gamecore/game/Game.h"

#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace quarters {

/// Stands between one seat and the program that plays it. Whatever finds fault with the program throws a
/// Refusal.
class BotAdapter {
public:
    struct Letter {
        Datum message;
        int afterMs = 0; ///< Since the one before, as time to think.
    };
    enum class Need : std::uint8_t {
        Nothing,
        Answer, ///< The game can go on meanwhile.
        AnswerFirst,
    };

    virtual ~BotAdapter() = default;

    /// Before every tick, and again while that waits.
    virtual void look(const Game& game) = 0;
    virtual void hear(const Datum& message) = 0;
    virtual Need need() const = 0;
    /// Adds the seat's presses in the next tick.
    virtual void act(const Game& game, Input& input) = 0;
    /// Adds what loses soonest, for a lone seat, which cannot leave.
    virtual void giveUp(Input& /*input*/) const {}

    std::vector<Letter> takeLetters() { return std::exchange(m_letters, {}); }

protected:
    void send(Datum message, int afterMs = 0) { m_letters.push_back({std::move(message), afterMs}); }

private:
    std::vector<Letter> m_letters;
};

/// A game's expert, for a protocol whose messages are JSON.
class MessageBot {
public:
    struct Time {
        int allowedMs = 0;
        std::function<std::int64_t()> spentMicroseconds; ///< Since the message came.
    };

    virtual ~MessageBot() = default;

    virtual Datum greeting() const = 0;
    /// Gives the answer, if one is due. Throws a Refusal if the message is malformed.
    virtual std::optional<Datum> hear(const Datum& message, const Time& time) = 0;
    virtual bool hasQuit() const = 0;
};

struct BotProtocol {
    bool isJson = false; ///< Otherwise each message is text.
    std::unique_ptr<BotAdapter> (*createAdapter)(int seat) = nullptr;
    std::unique_ptr<MessageBot> (*createExpert)() = nullptr; ///< Where it is text, see createContestBot.
};

} // namespace quarters
