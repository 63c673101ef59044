#include "app/formats/Encoding.h"

#include "gamecore/base/Problem.h"
#include "gamecore/base/Words.h"

#include <bit>

namespace quarters {

namespace {

void appendUtf8(std::string& text, char32_t code)
{
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned followers = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xff80U >> followers) | (code >> (6 * followers)));
    for (unsigned left = followers; left > 0; --left)
        text += static_cast<char>(0x80U | ((code >> (6 * (left - 1))) & 0x3fU));
}

std::string fromUtf16(std::string_view bytes, std::endian order)
{
    const auto unitAt = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size())
            throw Refusal(phrase("Files", "The file ends in the middle of a character."));
        const unsigned first = static_cast<unsigned char>(bytes[at]);
        const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
        return order == std::endian::little ? second << 8U | first : first << 8U | second;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        char32_t code = unitAt(at);
        if ((code & 0xfc00U) == 0xd800U && (unitAt(at + 2) & 0xfc00U) == 0xdc00U) {
            at += 2;
            code = 0x10000U + ((code & 0x3ffU) << 10U) + (unitAt(at) & 0x3ffU);
        }
        appendUtf8(text, (code & ~0x7ffU) == 0xd800U ? U'\ufffd' : code);
    }
    return text;
}

std::string fromWindows1252(std::string_view bytes)
{
    // It differs from Latin-1 only from 0x80 to 0x9f.
    constexpr std::u32string_view differences = U"€�‚ƒ„…†‡ˆ‰Š‹Œ�Ž��‘’“”•–—˜™š›œ�žŸ";
    std::string text;
    for (const char byte : bytes) {
        const unsigned code = static_cast<unsigned char>(byte);
        appendUtf8(text, code >= 0x80 && code < 0xa0 ? differences[code - 0x80] : code);
    }
    return text;
}

bool looksLikeUtf8(std::string_view bytes)
{
    int owed = 0;
    for (const char byte : bytes) {
        const int leadingOnes = std::countl_one(static_cast<unsigned char>(byte));
        if ((leadingOnes == 1) != (owed > 0) || leadingOnes > 4)
            return false;
        owed = leadingOnes > 1 ? leadingOnes - 1 : owed - leadingOnes;
    }
    return owed == 0;
}

std::string toUtf8(std::string_view bytes)
{
    // Our files start with an ASCII character, so a zero byte gives away UTF-16 that has no mark.
    const bool hasPair = bytes.size() >= 2;
    if (bytes.starts_with("\xff\xfe") || (hasPair && bytes[1] == 0))
        return fromUtf16(bytes, std::endian::little);
    if (bytes.starts_with("\xfe\xff") || (hasPair && bytes[0] == 0))
        return fromUtf16(bytes, std::endian::big);
    return looksLikeUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

} // namespace

void refuseIfLarger(std::size_t bytes, std::size_t limit)
{
    if (bytes > limit) {
        throw Refusal(phrase("Files", "The file is too large: the limit is %1 MB.")
                          .arg(static_cast<std::int64_t>(limit / megabyte)));
    }
}

std::string decodeText(std::string_view bytes)
{
    constexpr std::string_view byteOrderMark = "\xef\xbb\xbf";
    const std::string decoded = toUtf8(bytes);
    if (decoded.find('\0') != std::string::npos)
        throw Refusal(phrase("Files", "This is not a text file."));

    std::string_view rest = decoded;
    if (rest.starts_with(byteOrderMark))
        rest.remove_prefix(byteOrderMark.size());
    std::string text;
    for (const std::string_view line : splitLines(rest))
        text.append(line) += '\n';
    return text;
}

} // namespace quarters
