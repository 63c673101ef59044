#include "gamecore/games/tetris/FumenCode.h"

#include "gamecore/base/Problem.h"
#include "gamecore/base/Words.h"

#include <algorithm>
#include <array>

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

/// Takes the digits at the start of the text, across white space and the quote marks of a mail.
void takeDigits(std::string_view text, Candidate& code)
{
    // The format itself adds question marks. Markdown escapes a plus, and forums put invisible breaks and
    // tags into long words.
    constexpr std::array<std::string_view, 5> ignored{"?", "\\", "\u200b", "\u00ad", "<wbr>"};
    constexpr std::array<std::string_view, 5> spaces{" ", "\t", "\r", "\n", "\u00a0"};
    const auto skipOneOf = [&text](const auto& signs) {
        const auto sign
            = std::ranges::find_if(signs, [&](std::string_view one) { return text.starts_with(one); });
        text.remove_prefix(sign != signs.end() ? sign->size() : 0);
        return sign != signs.end();
    };
    const auto endWord = [&code] {
        if (code.digits.size() > (code.wordEnds.empty() ? 0 : code.wordEnds.back()))
            code.wordEnds.push_back(code.digits.size());
    };
    while (!text.empty()) {
        if (digitsInOrder.find(text.front()) != std::string_view::npos) {
            code.digits += text.front();
            text.remove_prefix(1);
        } else if (text.starts_with("\n>")) {
            endWord();
            text.remove_prefix(std::min(text.find_first_not_of("> ", 1), text.size()));
        } else if (skipOneOf(spaces)) {
            endWord();
        } else if (!skipOneOf(ignored)) {
            break;
        }
    }
    endWord();
    code.following = excerpt(text);
}

} // namespace

std::vector<Candidate> Candidate::allIn(std::string_view text)
{
    constexpr std::size_t prefixLength = 4;
    constexpr std::array<std::string_view, 5> versions{"095", "100", "105", "110", "115"};
    const std::string plain = unescaped(text);
    std::vector<Candidate> all;
    for (auto at = plain.find('@', prefixLength); at != std::string::npos; at = plain.find('@', at + 1)) {
        Candidate code{.version = plain.substr(at - 3, 3)};
        const std::size_t start = at - prefixLength;
        if (std::ranges::count(versions, code.version) == 0
            || std::string_view("vVmMdD").find(plain[start]) == std::string_view::npos)
            continue;
        code.standsAlone = start == 0 || digitsInOrder.find(plain[start - 1]) >= digitsInOrder.find('+');
        takeDigits(std::string_view(plain).substr(at + 1), code);
        all.push_back(std::move(code));
    }
    return all;
}

Reader::Reader(std::shared_ptr<const Candidate> code) : m_code(std::move(code))
{
    if (m_code->version != "115" && m_code->version != "110") {
        throw Refusal(phrase("Tetris", "This fumen code has version %1. Only 115 and 110 can be read.")
                          .arg(m_code->version));
    }
}

int Reader::rows() const
{
    return m_code->version == "115" ? Writer::rows : Writer::rows - 2;
}

int Reader::number(int digits)
{
    if (m_at + digits > m_code->digits.size()) {
        throw Refusal(m_code->following.empty()
                          ? phrase("Tetris", "The fumen code is cut short.")
                          : phrase("Tetris", R"(The fumen code is damaged at "%1".)").arg(m_code->following));
    }
    int value = 0;
    for (int place = digits - 1; place >= 0; --place)
        value = value * 64 + static_cast<int>(digitsInOrder.find(m_code->digits[m_at + place]));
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
