// What flows each way on a LAN connection: a preamble, and then messages that follow their length.
#pragma once

#include "app/formats/PresetFormat.h"
#include "app/wire/LanBytes.h"
#include "app/wire/RoomMessages.h"

#include <optional>

namespace quarters::lan {

inline constexpr std::size_t maxMessageBytes = 4096;
inline constexpr std::size_t maxOfferBytes = maxPresetBytes;

/// The same in every version but for the number, so that any two can tell that they differ.
std::string preamble(int version = duelProtocol);

std::string framed(const Message& message);
std::string framed(const party::Message& message);

using AnyMessage = std::variant<Message, party::Message>;

/// Finds the messages in bytes that arrive in pieces of any size.
class StreamReader {
public:
    /// Only a guest's reader has room for rules, and in a duel only once.
    StreamReader(GameList games, int seat) : m_games(std::move(games)), m_takesRules(seat == guestSeat) {}

    void append(std::string_view bytes);

    /// Nothing if the next message is not all there yet. Throws a Breach as soon as the bytes so
    /// far cannot be right, so an oversized message is refused before any of it is kept.
    std::optional<AnyMessage> next();

    /// Of the protocol that the other end speaks; 0 until it has said.
    int version() const { return m_version; }
    std::size_t bytesHeld() const { return m_bytes.size(); }

private:
    bool readPreamble();

    GameList m_games;
    bool m_takesRules;
    int m_version = 0;
    std::string m_bytes;
    std::size_t m_used = 0;
};

} // namespace quarters::lan
