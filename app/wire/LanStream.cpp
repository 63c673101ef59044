#include "app/wire/LanStream.h"

#include "app/wire/LanMessages.h"

namespace quarters::lan {

namespace {

constexpr std::string_view streamMagic = "QUARTERS";
constexpr int lengthBytes = 4;

} // namespace

std::string preamble(int version)
{
    return std::string(streamMagic) + ByteWriter().number(version, 2).bytes();
}

std::string framed(const Message& message)
{
    return ByteWriter().longText(writeMessage(message)).bytes();
}

std::string framed(const party::Message& message)
{
    return ByteWriter().longText(writeRoomMessage(message)).bytes();
}

void StreamReader::append(std::string_view bytes)
{
    m_bytes.erase(0, std::exchange(m_used, 0));
    m_bytes += bytes;
}

std::optional<AnyMessage> StreamReader::next()
{
    if (m_version == 0 && !readPreamble())
        return std::nullopt;
    const std::string_view rest = std::string_view(m_bytes).substr(m_used);
    if (rest.size() < lengthBytes)
        return std::nullopt;
    const std::size_t size = ByteReader(rest).number(lengthBytes);
    if (size > (m_takesRules ? maxOfferBytes : maxMessageBytes))
        throw Breach::tooMuch();
    if (rest.size() < lengthBytes + size)
        return std::nullopt;

    m_used += lengthBytes + size;
    const std::string_view bytes = rest.substr(lengthBytes, size);
    if (m_version == roomProtocol && ByteReader(bytes).number(1) >= firstRoomKind)
        return readRoomMessage(bytes, m_games);
    Message message = readMessage(bytes, m_games);
    if (m_version == roomProtocol && !std::holds_alternative<Bye>(message)
        && !std::holds_alternative<Ping>(message))
        throw Breach::outOfTurn();
    m_takesRules = m_takesRules && !std::holds_alternative<Offer>(message);
    return message;
}

bool StreamReader::readPreamble()
{
    if (!streamMagic.starts_with(std::string_view(m_bytes).substr(0, streamMagic.size())))
        throw Breach(Bye::Reason::BadMessage, phrase("Lan", "The program at that address is not Quarters."));
    const std::size_t size = preamble().size();
    if (m_bytes.size() < size)
        return false;
    if (!m_bytes.starts_with(preamble(duelProtocol)) && !m_bytes.starts_with(preamble(roomProtocol)))
        throw Breach(Bye::Reason::OtherVersion);
    m_version = static_cast<int>(ByteReader(std::string_view(m_bytes).substr(streamMagic.size())).number(2));
    m_used = size;
    return true;
}

} // namespace quarters::lan
