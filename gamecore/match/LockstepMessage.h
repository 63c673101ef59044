// Everything that two computers say to each other about a match. None of it knows any one game.
// docs/lan.md describes the order in which they are said.
#pragma once

#include "gamecore/game/Setup.h"

#include <string>
#include <variant>

namespace quarters::lan {

inline constexpr int hostSeat = 0;
inline constexpr int guestSeat = 1;
inline constexpr int seatCount = 2; ///< In this version of the protocol.

constexpr int otherSeat(int seat)
{
    return 1 - seat;
}

/// Who takes a seat. As a message, it is the guest's answer to an Offer.
struct Player {
    const GameDefinition* game = nullptr;
    std::string name;
    std::string kind; ///< The key of a PlayerKind, or nothing for a person.
    RuleValues options;

    friend bool operator==(const Player&, const Player&) = default;
};

/// What the host wants to play.
struct Offer {
    Player host;
    std::string presetName;
    RuleValues rules;

    friend bool operator==(const Offer&, const Offer&) = default;
};

/// The guest has the seat.
struct Welcome {
    friend bool operator==(const Welcome&, const Welcome&) = default;
};

/// For the first match, or for a rematch.
struct Ready {
    friend bool operator==(const Ready&, const Ready&) = default;
};

/// From the host, once both are ready.
struct Start {
    std::uint64_t seed = 0;
    int delay = 0; ///< In ticks, for both seats.

    friend bool operator==(const Start&, const Start&) = default;
};

/// The sender's buttons in one tick. Every tick has one, however empty.
struct Presses {
    static constexpr int maxEvents = 32;

    Ticks tick = 0;
    Input input;

    friend bool operator==(const Presses&, const Presses&) = default;
};

/// The sender's state after that many ticks.
struct Check {
    Ticks ticks = 0;
    std::uint64_t hash = 0;

    friend bool operator==(const Check&, const Check&) = default;
};

/// Counts pausings and resumings, so odd means paused. The higher count holds, which settles two
/// that cross on the wire.
struct Pause {
    std::uint32_t count = 0;

    friend bool operator==(const Pause&, const Pause&) = default;
};

/// No more Presses follow from the sender.
struct Stop {
    bool resigns = false;

    friend bool operator==(const Stop&, const Stop&) = default;
};

/// The sender's last state.
struct Result {
    Check state;

    friend bool operator==(const Result&, const Result&) = default;
};

/// A sign of life, which comes straight back as an echo.
struct Ping {
    std::uint32_t stamp = 0;
    bool isEcho = false;

    friend bool operator==(const Ping&, const Ping&) = default;
};

/// The last thing said on a connection.
struct Bye {
    enum class Reason : std::uint8_t { Left, Full, OtherVersion, OutOfStep, BadMessage, Removed, Stalled };

    Reason reason = Reason::Left;

    friend bool operator==(const Bye&, const Bye&) = default;
};

/// A kind's place in this list is its number on the wire.
using Message
    = std::variant<Bye, Ping, Offer, Player, Welcome, Ready, Start, Presses, Check, Pause, Stop, Result>;

/// Thrown for a message after which the two cannot go on.
class Breach : public Refusal {
public:
    Breach(Bye::Reason reason, Text cause) : Refusal(std::move(cause)), m_reason(reason) {}
    explicit Breach(Bye::Reason reason) : Breach(reason, explained(reason)) {}

    /// What to tell the other side.
    Bye::Reason reason() const { return m_reason; }

    /// In words that are true on both sides.
    static Text explained(Bye::Reason reason);
    static Breach outOfTurn();
    static Breach tooMuch();

private:
    Bye::Reason m_reason;
};

} // namespace quarters::lan
