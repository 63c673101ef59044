#include "app/formats/LanStream.h"

#include "app/formats/LanMessages.h"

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

void StreamReader::append(std::string_view bytes)
{
    m_bytes.erase(0, std::exchange(m_used, 0));
    m_bytes += bytes;
}

std::optional<Message> StreamReader::next()
{
    if (!m_hasPreamble && !readPreamble())
        return std::nullopt;
    const std::string_view rest = std::string_view(m_bytes).substr(m_used);
    if (rest.size() < lengthBytes)
        return std::nullopt;
    const std::size_t size = ByteReader(rest).number(lengthBytes);
    if (size > (m_awaitsOffer ? maxOfferBytes : maxMessageBytes))
        throw Breach::tooMuch();
    if (rest.size() < lengthBytes + size)
        return std::nullopt;

    m_used += lengthBytes + size;
    Message message = readMessage(rest.substr(lengthBytes, size), m_games);
    m_awaitsOffer = m_awaitsOffer && !std::holds_alternative<Offer>(message);
    return message;
}

bool StreamReader::readPreamble()
{
    if (!streamMagic.starts_with(std::string_view(m_bytes).substr(0, streamMagic.size())))
        throw Breach(Bye::Reason::BadMessage, phrase("Lan", "The program at that address is not Quarters."));
    const std::string expected = preamble();
    if (m_bytes.size() < expected.size())
        return false;
    if (!m_bytes.starts_with(expected))
        throw Breach(Bye::Reason::OtherVersion);
    m_used = expected.size();
    m_hasPreamble = true;
    return true;
}

} // namespace quarters::lan
