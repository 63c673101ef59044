#include "gamecore/games/tetris/FumenCode.h"

#include "gamecore/base/Problem.h"
#include "gamecore/base/Words.h"

namespace quarters::tetris::fumen {

namespace {

constexpr std::string_view digitsInOrder = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int commentBase = 96; // The characters from a space on, four to a number.

/// Undoes %XX and %uXXXX.
std::string unescaped(std::string_view text)
{
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::size_t length = text.substr(at).starts_with("%u") ? 4 : 2;
        const std::string_view digits = text.substr(std::min(at + length / 2, text.size()), length);
        const auto code
            = text[at] == '%' && digits.size() == length ? parseWholeNumber(digits, 16) : std::nullopt;
        if (code) {
            plain += *code < 0x80 ? static_cast<char>(*code) : '?';
            at += length + length / 2 - 1;
        } else {
            plain += text[at];
        }
    }
    return plain;
}

} // namespace

std::optional<Reader> Reader::find(std::string_view text)
{
    constexpr std::size_t prefixLength = 4;
    const std::string plain = unescaped(text);
    for (auto at = plain.find('@', prefixLength); at != std::string::npos; at = plain.find('@', at + 1)) {
        const auto version = parseWholeNumber(std::string_view(plain).substr(at - 3, 3));
        if (!version || std::string_view("vmdD").find(plain[at - prefixLength]) == std::string_view::npos)
            continue;
        if (version != 115 && version != 110) {
            throw Refusal(phrase("Tetris", "This fumen code has version %1. Only 115 and 110 can be read.")
                              .arg(plain.substr(at - 3, 3)));
        }
        Reader reader;
        reader.m_rows = version == 115 ? Writer::rows : Writer::rows - 2;
        reader.m_digits = plain.substr(at + 1, plain.find_first_of("&#", at) - at - 1);
        std::erase_if(reader.m_digits,
                      [](char letter) { return letter == '?' || trimmed({&letter, 1}).empty(); });
        // Chats and mail put quotes round a code.
        reader.m_digits.erase(reader.m_digits.find_last_not_of("\"'`>)") + 1);
        if (const auto bad = reader.m_digits.find_first_not_of(digitsInOrder); bad != std::string::npos) {
            throw Refusal(phrase("Tetris", R"(The fumen code is damaged at "%1".)")
                              .arg(excerpt(reader.m_digits.substr(bad))));
        }
        return reader;
    }
    return std::nullopt;
}

int Reader::number(int digits)
{
    if (m_at + digits > m_digits.size())
        throw Refusal(phrase("Tetris", "The fumen code is cut short."));
    int value = 0;
    for (int place = digits - 1; place >= 0; --place)
        value = value * 64 + static_cast<int>(digitsInOrder.find(m_digits[m_at + place]));
    m_at += digits;
    return value;
}

std::string Reader::comment()
{
    const int length = number(2);
    std::string text;
    while (std::ssize(text) < length) {
        int four = number(5);
        for (int place = 0; place < 4; ++place, four /= commentBase)
            text += static_cast<char>(' ' + four % commentBase);
    }
    return unescaped(text.substr(0, length));
}

void Writer::number(int value, int digits)
{
    for (; digits > 0; --digits, value /= 64)
        m_digits += digitsInOrder[value % 64];
}

void Writer::comment(std::string_view text)
{
    number(static_cast<int>(text.size()), 2);
    for (std::size_t first = 0; first < text.size(); first += 4) {
        const std::string_view four = text.substr(first, 4);
        int value = 0;
        for (std::size_t left = four.size(); left > 0; --left)
            value = value * commentBase + (four[left - 1] - ' ');
        number(value, 5);
    }
}

} // namespace quarters::tetris::fumen
