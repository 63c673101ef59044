// The fields of which LAN messages and datagrams are made: big-endian numbers, and texts that
// follow their length.
#pragma once

#include "gamecore/party/ConnectionError.h"

#include <string>
#include <string_view>

namespace quarters::lan {

using party::Bye;
using party::ConnectionError;

/// Raise it whenever a message changes. Programs play together only if theirs are equal.
inline constexpr int protocolVersion = 4;

class ByteWriter {
public:
    ByteWriter& number(std::uint64_t value, int size);
    ByteWriter& flag(bool value) { return number(value ? 1 : 0, 1); }
    /// Cut to the 255 bytes that its length can count, between UTF-8 characters.
    ByteWriter& shortText(std::string_view text);
    ByteWriter& longText(std::string_view text);

    const std::string& bytes() const { return m_bytes; }

private:
    std::string m_bytes;
};

/// Throws a ConnectionError where the bytes are not what is asked for.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_rest(bytes) {}

    std::uint64_t number(int size, std::uint64_t most = UINT64_MAX);
    bool flag() { return number(1, 1) == 1; }
    std::string_view shortText() { return take(number(1)); }
    std::string_view longText() { return take(number(4)); }

    void expectEnd() const;

private:
    std::string_view take(std::uint64_t size);

    std::string_view m_rest;
};

} // namespace quarters::lan
