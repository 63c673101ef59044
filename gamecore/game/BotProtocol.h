// The protocol by which programs play a game. It has two ends: BotAdapter puts somebody's program into a seat
// of our match, and MessageBot puts our expert into somebody's match. The caller supplies pipes and clocks.
#pragma once

#include "gamecore/game/Datum.h"
#include "gamecore/game/Game.h"
#include "gamecore/rules/RuleValues.h"

#include <functional>
#include <memory>
#include <optional>
#include <utility>

namespace quarters {

/// Turns a seat's view of the game into messages, and the program's answers into presses. A function throws
/// a Refusal if the program has broken the protocol.
class BotAdapter {
public:
    struct Outgoing {
        Datum message;
        int afterMs = 0; ///< How long to wait after the previous message, so that the program can think.
    };
    /// What the adapter is waiting for.
    enum class Need : std::uint8_t {
        Nothing,
        Answer,      ///< The game can go on meanwhile.
        AnswerFirst, ///< The next tick has to wait.
    };

    virtual ~BotAdapter() = default;

    /// Called before every tick, and again and again while that tick waits.
    virtual void observe(const Game& game) = 0;
    virtual void receive(const Datum& message) = 0;
    virtual Need need() const = 0;
    /// Whether the program has shown that it can play. Until then the adapter holds the game up as soon as it
    /// has a question.
    virtual bool hasStarted() const = 0;
    /// Adds the seat's presses in the next tick.
    virtual void act(const Game& game, Input& input) = 0;
    /// Adds the presses that lose soonest. A seat that plays alone cannot leave, so it gives up in this way.
    virtual void giveUp(Input& /*input*/) const {}
    /// Sends the messages with which the protocol ends, if it has any.
    virtual void finish() {}

    std::vector<Outgoing> takeOutgoing() { return std::exchange(m_outgoing, {}); }

protected:
    void send(Datum message, int afterMs = 0) { m_outgoing.push_back({std::move(message), afterMs}); }

private:
    std::vector<Outgoing> m_outgoing;
};

/// A game's expert, which answers the messages of another program's match.
class MessageBot {
public:
    struct Time {
        int allowedMs = 0;
        std::function<std::int64_t()> spentMicroseconds; ///< Since the message came.
    };

    virtual ~MessageBot() = default;

    /// What it says before it is asked anything.
    virtual std::optional<Datum> greeting() const { return std::nullopt; }
    /// Gives the answer, if one is due. Throws a Refusal if the message is malformed.
    virtual std::optional<Datum> receive(const Datum& message, const Time& time) = 0;
    virtual bool hasQuit() const = 0;
    /// Called when no more messages come. Throws a Refusal if that is in the middle of a question.
    virtual void finish() const {}
};

struct BotProtocol {
    bool isJson = false; ///< Each line is a JSON value. Otherwise it is plain text.
    int expertMs = 0;    ///< How long the expert thinks about a move, unless it is told otherwise.
    /// Throws a Refusal if the protocol cannot describe a game with those rules.
    std::unique_ptr<BotAdapter> (*createAdapter)(const RuleValues& rules, int seat) = nullptr;
    std::unique_ptr<MessageBot> (*createExpert)() = nullptr;
};

} // namespace quarters
