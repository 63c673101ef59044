#include "app/store/files/ShareCode.h"

#include "app/formats/SizeLimit.h"
#include "gamecore/base/Hash.h"
#include "gamecore/base/Words.h"

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>

#include <zlib.h>

#include <algorithm>

namespace quarters {

namespace {

constexpr std::string_view codePrefix = "quarters:";
constexpr char codeVersion = '1';
constexpr std::size_t headerLetters = 24;

/// It has a checksum of its own, so that a cut code can be told from an altered one.
struct CodeHeader {
    quint32 fileSize = 0;
    quint32 bodySize = 0;
    quint64 bodyHash = 0;

    QByteArray bytes() const
    {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream << fileSize << bodySize << bodyHash;
        stream << qChecksum(bytes);
        return bytes;
    }
};

bool isCodeLetter(char letter)
{
    const auto isWithin = [letter](char first, char last) { return letter >= first && letter <= last; };
    return isWithin('A', 'Z') || isWithin('a', 'z') || isWithin('/', '9') || letter == '+';
}

/// What follows the prefix, if the text starts with it. A line break may have fallen inside it too.
std::optional<std::string_view> afterPrefix(std::string_view text)
{
    for (const char wanted : codePrefix) {
        while (wanted != codePrefix.front() && !text.empty() && text.front() != ':'
               && !isCodeLetter(text.front()))
            text.remove_prefix(1);
        if (text.empty() || QChar::toLower(static_cast<unsigned char>(text.front())) != char32_t(wanted))
            return std::nullopt;
        text.remove_prefix(1);
    }
    return text;
}

/// Whatever a chat or a mail puts between the letters is passed over.
QByteArray takeLetters(std::string_view& text, std::size_t count)
{
    QByteArray letters;
    for (; std::cmp_less(letters.size(), count); text.remove_prefix(1)) {
        if (text.empty())
            throw Refusal(phrase("Codes", "The code is cut short. Copy all of it."));
        if (isCodeLetter(text.front()))
            letters += text.front();
    }
    return letters;
}

[[noreturn]] void refuseAlteredCode()
{
    throw Refusal(phrase("Codes", "The code was altered or has lost a part: its checksum does not match."));
}

CodeHeader takeHeader(std::string_view& code)
{
    const char version = takeLetters(code, 1).front();
    const QByteArray bytes = QByteArray::fromBase64(takeLetters(code, headerLetters));
    CodeHeader header;
    QDataStream(bytes) >> header.fileSize >> header.bodySize >> header.bodyHash;
    if (version > codeVersion && version <= '9')
        throw Refusal(phrase("Codes", "The code was altered, or needs a newer version of Quarters."));
    if (version != codeVersion || header.bytes() != bytes)
        refuseAlteredCode();
    return header;
}

/// Tells a code from a sentence such as "Quarters: 3 new levels".
bool startsAsCodesDo(std::string_view code)
{
    try {
        code = afterPrefix(code).value();
        takeHeader(code);
        return true;
    } catch (const Refusal&) {
        return false;
    }
}

} // namespace

std::string shareCodeOf(std::string_view file)
{
    constexpr int bestCompression = 9;
    constexpr int sizePrefix = 4; // Qt puts the size before the zlib stream.
    QByteArray body = qCompress(QByteArrayView(file).toByteArray(), bestCompression).mid(sizePrefix);
    body.resize((body.size() + 2) / 3 * 3, '\0'); // Then every bit of every letter is under the checksum.
    const CodeHeader header{static_cast<quint32>(file.size()), static_cast<quint32>(body.size()),
                            Hash().add(body.toStdString()).value()};
    return std::string(codePrefix) + codeVersion + (header.bytes() + body).toBase64().toStdString();
}

std::vector<std::string_view> shareCodesIn(std::string_view message)
{
    constexpr std::size_t mostCodes = 100;
    std::vector<std::string_view> codes;
    if (trimmed(message).find_first_of("{/") == 0)
        return codes;
    for (std::size_t at = 0; at < message.size() && codes.size() < mostCodes; ++at) {
        if (!afterPrefix(message.substr(at)))
            continue;
        if (!codes.empty())
            codes.back().remove_suffix(message.size() - at);
        codes.push_back(message.substr(at));
    }
    // If none is sound, the last is kept, to be refused with its cause.
    if (std::ranges::any_of(codes, startsAsCodesDo))
        std::erase_if(codes, std::not_fn(startsAsCodesDo));
    else if (!codes.empty())
        codes = {codes.back()};
    return codes;
}

std::string decodeShareCode(std::string_view code, std::size_t limit)
{
    code = afterPrefix(code).value();
    const CodeHeader header = takeHeader(code);
    refuseIfLarger(header.fileSize, limit);
    const std::string body
        = QByteArray::fromBase64(takeLetters(code, std::size_t{header.bodySize} / 3 * 4)).toStdString();
    if (Hash().add(body).value() != header.bodyHash || (!code.empty() && isCodeLetter(code.front())))
        refuseAlteredCode();

    // qUncompress() will not do, since it unpacks past the size that it is given.
    std::string file(header.fileSize, '\0');
    uLongf size = file.size();
    if (uncompress(reinterpret_cast<Bytef*>(file.data()), &size, reinterpret_cast<const Bytef*>(body.data()),
                   body.size())
            != Z_OK
        || size != file.size())
        throw Refusal(phrase("Codes", "The code does not unpack to the size that it states."));
    return file;
}

} // namespace quarters
