#include "app/wire/LanStream.h"

#include <utility>

namespace quarters::lan {

namespace {

constexpr std::string_view streamMagic = "QUARTERS";
constexpr int lengthBytes = 4;

} // namespace

std::string preamble(int version)
{
    return std::string(streamMagic) + ByteWriter().number(version, 2).bytes();
}

std::string framed(const party::Message& message)
{
    return ByteWriter().longText(writeMessage(message)).bytes();
}

void StreamReader::append(std::string_view bytes)
{
    m_bytes.erase(0, std::exchange(m_used, 0));
    m_bytes += bytes;
}

std::optional<party::Message> StreamReader::next()
{
    if (!m_hasPreamble && !readPreamble())
        return std::nullopt;
    const std::string_view rest = std::string_view(m_bytes).substr(m_used);
    if (rest.size() < lengthBytes)
        return std::nullopt;
    const std::size_t size = ByteReader(rest).number(lengthBytes);
    if (size > (m_side == Side::Guest ? maxHostMessageBytes : maxGuestMessageBytes))
        throw ConnectionError::tooMuch();
    if (rest.size() < lengthBytes + size)
        return std::nullopt;

    m_used += lengthBytes + size;
    return readMessage(rest.substr(lengthBytes, size), m_games);
}

bool StreamReader::readPreamble()
{
    if (!streamMagic.starts_with(std::string_view(m_bytes).substr(0, streamMagic.size())))
        throw ConnectionError(Bye::Reason::BadMessage,
                              phrase("Lan", "The program at that address is not Quarters."));
    const std::size_t size = preamble().size();
    if (m_bytes.size() < size)
        return false;
    const auto version
        = static_cast<int>(ByteReader(std::string_view(m_bytes).substr(streamMagic.size())).number(2));
    if (version != protocolVersion)
        throw ConnectionError(
            Bye::Reason::OtherVersion,
            phrase("Lan",
                   "The other computer has a different version of Quarters: it speaks LAN protocol %1, and "
                   "this one speaks protocol %2. Install the same version on both.")
                .arg(version)
                .arg(protocolVersion));
    m_hasPreamble = true;
    m_used = size;
    return true;
}

} // namespace quarters::lan
