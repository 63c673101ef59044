// Why a connection to a room ends.
#pragma once

#include "gamecore/base/Problem.h"

#include <cstdint>

namespace quarters::party {

/// The last message on a connection.
struct Bye {
    enum class Reason : std::uint8_t {
        Left,
        Full,
        OtherVersion,
        OutOfStep,
        BadMessage,
        Removed,
        Stalled,
        Locked,
        NotLetIn,
        PlaceGone
    };

    Reason reason = Reason::Left;

    friend bool operator==(const Bye&, const Bye&) = default;
};

/// Thrown when a connection cannot go on. This side shows the cause, and the other side is sent the reason.
class ConnectionError : public Refusal {
public:
    ConnectionError(Bye::Reason reason, Text cause) : Refusal(std::move(cause)), m_reason(reason) {}
    explicit ConnectionError(Bye::Reason reason) : ConnectionError(reason, explained(reason)) {}

    Bye::Reason reason() const { return m_reason; }

    /// What a side shows when it is sent that reason.
    static Text explained(Bye::Reason reason);
    static ConnectionError outOfTurn();
    static ConnectionError tooMuch();

private:
    Bye::Reason m_reason;
};

} // namespace quarters::party
