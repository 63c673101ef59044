// What flows each way on a LAN connection: a preamble, and then messages that follow their length.
#pragma once

#include "app/formats/LanBytes.h"
#include "app/formats/PresetFormat.h"

#include <optional>

namespace quarters::lan {

inline constexpr std::size_t maxMessageBytes = 4096;
inline constexpr std::size_t maxOfferBytes = maxPresetBytes;

/// The same in every version but for the number, so that any two can tell that they differ.
std::string preamble(int version = protocolVersion);

std::string framed(const Message& message);

/// Finds the messages in bytes that arrive in pieces of any size.
class StreamReader {
public:
    /// Only a guest's reader has room for an Offer, and only for one.
    StreamReader(GameList games, int seat) : m_games(std::move(games)), m_awaitsOffer(seat == guestSeat) {}

    void append(std::string_view bytes);

    /// Nothing if the next message is not all there yet. Throws a Breach as soon as the bytes so
    /// far cannot be right, so an oversized message is refused before any of it is kept.
    std::optional<Message> next();

    bool hasPreamble() const { return m_hasPreamble; }
    std::size_t bytesHeld() const { return m_bytes.size(); }

private:
    bool readPreamble();

    GameList m_games;
    bool m_awaitsOffer;
    bool m_hasPreamble = false;
    std::string m_bytes;
    std::size_t m_used = 0;
};

} // namespace quarters::lan
