// What flows each way on a LAN connection: a preamble, and then messages that follow their length.
#pragma once

#include "app/formats/PresetFormat.h"
#include "app/wire/LanBytes.h"
#include "app/wire/LanMessages.h"

#include <optional>

namespace quarters::lan {

inline constexpr std::size_t maxGuestMessageBytes = 4096;
inline constexpr std::size_t maxHostMessageBytes = maxPresetBytes; ///< The host sends whole levels.

/// Which end of a connection this program is.
enum class Side : std::uint8_t { Host, Guest };

/// Its form is the same in every version, so that any two can tell that they differ.
std::string preamble(int version = protocolVersion);

std::string framed(const party::Message& message);

/// Finds the messages in bytes that arrive in pieces of any size.
class StreamReader {
public:
    StreamReader(GameList games, Side side) : m_games(std::move(games)), m_side(side) {}

    void append(std::string_view bytes);

    /// Nothing if the next message is not all there yet. Throws a ConnectionError as soon as the bytes so
    /// far cannot be right, so an oversized message is refused before any of it is kept.
    std::optional<party::Message> next();

    bool hasPreamble() const { return m_hasPreamble; }
    std::size_t bytesHeld() const { return m_bytes.size(); }

private:
    bool readPreamble();

    GameList m_games;
    Side m_side;
    bool m_hasPreamble = false;
    std::string m_bytes;
    std::size_t m_used = 0;
};

} // namespace quarters::lan
