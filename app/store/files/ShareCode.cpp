#include "app/store/files/ShareCode.h"

#include "app/formats/SizeLimit.h"
#include "gamecore/base/Hash.h"
#include "gamecore/base/Words.h"

#include <QByteArray>
#include <QDataStream>
#include <QIODevice>
#include <QRegularExpression>

#include <zlib.h>

#include <algorithm>
#include <map>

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

std::string takeBody(std::string_view& code, const CodeHeader& header)
{
    std::string body
        = QByteArray::fromBase64(takeLetters(code, std::size_t{header.bodySize} / 3 * 4)).toStdString();
    if (Hash().add(body).value() != header.bodyHash || (!code.empty() && isCodeLetter(code.front())))
        refuseAlteredCode();
    return body;
}

/// A place in a message that starts with the prefix. It may be a sentence, such as "Quarters: 3 new levels".
struct CodeCandidate {
    explicit CodeCandidate(std::string_view candidate) : text(candidate)
    {
        constexpr int longerThanAWord = 16;
        std::string_view rest = afterPrefix(text).value_or("");
        const std::string_view firstWord(rest.begin(), std::ranges::find_if_not(rest, isCodeLetter));
        if (std::ssize(firstWord) >= longerThanAWord)
            identity = QByteArrayView(firstWord.substr(0, 1 + headerLetters)).toByteArray();
        try {
            const CodeHeader header = takeHeader(rest);
            identity = codeVersion + header.bytes().toBase64();
            takeBody(rest, header);
            isIntact = true;
        } catch (const Refusal&) {
            isIntact = false;
        }
    }

    std::string_view text;
    QByteArray identity; ///< Equal for two copies of one code, and empty for a sentence.
    bool isIntact = false;
};

/// Whether an object's first key follows any comments or Markdown fence. A chat line such as "// try this" or
/// "{clan} hi" has none.
bool startsAsJson(std::string_view text)
{
    constexpr std::size_t enough = std::size_t{64} * 1024;
    static const QRegularExpression start(
        R"(^((?:\s++|```\w*+|//[^\n]*+|/\*.*?\*/)*+)\{(?1)\x22[^\x22\n]*+\x22\s*+:)",
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
    return start.match(QString::fromUtf8(QByteArrayView(text.substr(0, enough)))).hasMatch();
}

std::size_t nextPrefix(std::string_view message, std::size_t from)
{
    while (from < message.size() && !afterPrefix(message.substr(from)))
        ++from;
    return from;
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
    if (startsAsJson(message))
        return {};
    std::vector<CodeCandidate> found;
    std::string_view last;
    for (std::size_t at = nextPrefix(message, 0);
         at < message.size() && std::ssize(found) <= maxCodesInMessage; at += last.size()) {
        last = message.substr(at, nextPrefix(message, at + 1) - at);
        const CodeCandidate candidate(last);
        if (candidate.identity.isEmpty())
            continue;
        if (const auto earlier = std::ranges::find(found, candidate.identity, &CodeCandidate::identity);
            earlier == found.end())
            found.push_back(candidate);
        else if (!earlier->isIntact) // A link often shows a shortened copy of its address.
            *earlier = candidate;
    }
    // The only trace of a code may be too short to tell. Decoding it says what is wrong.
    if (found.empty() && !last.empty())
        return {last};
    std::vector<std::string_view> codes(found.size());
    std::ranges::transform(found, codes.begin(), &CodeCandidate::text);
    return codes;
}

std::string decodeShareCode(std::string_view code, std::size_t limit)
{
    code = afterPrefix(code).value();
    const CodeHeader header = takeHeader(code);
    refuseIfLarger(header.fileSize, limit);
    const std::string body = takeBody(code, header);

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

std::vector<std::string> decodeShareCodes(const std::vector<std::string_view>& codes, std::size_t limit,
                                          Problems& problems)
{
    constexpr int maxMegabytes = 128;
    const Text tooMuch
        = phrase("Codes", "Quarters opens at most %1 codes at a time, with %2 MB in all. Paste fewer.")
              .arg(maxCodesInMessage)
              .arg(maxMegabytes);
    if (std::ssize(codes) > maxCodesInMessage)
        throw Refusal(tooMuch);
    if (codes.size() == 1)
        return {decodeShareCode(codes.front(), limit)};

    std::vector<std::string> files;
    std::map<std::string, std::pair<Text, std::vector<std::string>>> numbersByCause;
    std::size_t bytes = 0;
    for (std::size_t index = 0; index < codes.size(); ++index) {
        try {
            bytes += files.emplace_back(decodeShareCode(codes[index], limit)).size();
        } catch (const Refusal& refusal) {
            auto& [cause, numbers] = numbersByCause[refusal.what()];
            cause = refusal.problems().front().message;
            numbers.push_back(std::to_string(index + 1));
        }
        if (bytes > maxMegabytes * megabyte)
            throw Refusal(tooMuch);
    }
    for (const auto& [english, failure] : numbersByCause)
        problems.push_back({.message = phrase("Codes", "Code %1 of %2: %3")
                                           .arg(joined(failure.second))
                                           .arg(std::ssize(codes))
                                           .arg(failure.first)});
    return files;
}

} // namespace quarters
