#include "app/wire/LanBytes.h"

#include <algorithm>

namespace quarters::lan {

ByteWriter& ByteWriter::number(std::uint64_t value, int size)
{
    for (int shift = 8 * (size - 1); shift >= 0; shift -= 8)
        m_bytes.push_back(static_cast<char>(value >> shift));
    return *this;
}

ByteWriter& ByteWriter::shortText(std::string_view text)
{
    std::size_t size = std::min<std::size_t>(text.size(), UINT8_MAX);
    while (size > 0 && size < text.size() && (static_cast<unsigned char>(text[size]) & 0xc0U) == 0x80U)
        --size;
    number(size, 1);
    m_bytes += text.substr(0, size);
    return *this;
}

ByteWriter& ByteWriter::longText(std::string_view text)
{
    number(text.size(), 4);
    m_bytes += text;
    return *this;
}

std::uint64_t ByteReader::number(int size, std::uint64_t most)
{
    std::uint64_t value = 0;
    for (const char byte : take(size))
        value = value << 8U | static_cast<unsigned char>(byte);
    if (value > most)
        throw ConnectionError(Bye::Reason::BadMessage);
    return value;
}

void ByteReader::expectEnd() const
{
    if (!m_rest.empty())
        throw ConnectionError(Bye::Reason::BadMessage);
}

std::string_view ByteReader::take(std::uint64_t size)
{
    if (size > m_rest.size())
        throw ConnectionError(Bye::Reason::BadMessage);
    const std::string_view taken = m_rest.substr(0, size);
    m_rest.remove_prefix(size);
    return taken;
}

} // namespace quarters::lan
