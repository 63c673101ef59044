#include "gamecore/base/Words.h"

#include <algorithm>
#include <charconv>
#include <numeric>

namespace quarters {

namespace {

constexpr std::size_t excerptBytes = 40;

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
            diagonal = row[i];
            row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
        }
    }
    return row.back();
}

char foldedLetter(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

std::string_view trimmed(std::string_view text)
{
    const auto isSpace
        = [](char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; };
    while (!text.empty() && isSpace(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isSpace(text.back()))
        text.remove_suffix(1);
    return text;
}

std::string folded(std::string_view word)
{
    std::string result(trimmed(word));
    std::ranges::transform(result, result.begin(), foldedLetter);
    return result;
}

bool sameWord(std::string_view a, std::string_view b)
{
    return std::ranges::equal(trimmed(a), trimmed(b), {}, foldedLetter, foldedLetter);
}

std::optional<std::string> nearestWord(std::string_view word, const std::vector<std::string>& candidates)
{
    const std::string typed = folded(word.substr(0, excerptBytes));
    std::optional<std::string> nearest;
    std::size_t least = std::max<std::size_t>(2, typed.size() / 2) + 1;
    for (const std::string& candidate : candidates) {
        const std::string known = folded(candidate);
        const bool isPart = typed.size() >= 4 && known.find(typed) != std::string::npos;
        const std::size_t distance = std::min(editDistance(typed, known), isPart ? 2 : least);
        if (distance < least) {
            least = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string joined(const std::vector<std::string>& words, std::string_view separator)
{
    std::string result;
    for (const std::string& word : words) {
        if (&word != &words.front())
            result += separator;
        result += word;
    }
    return result;
}

std::vector<std::string_view> splitLines(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

std::vector<std::string_view> charactersOf(std::string_view text)
{
    std::vector<std::string_view> characters;
    while (!text.empty()) {
        std::size_t length = 1;
        while (length < text.size() && continuesCharacter(text[length]))
            ++length;
        characters.push_back(text.substr(0, length));
        text.remove_prefix(length);
    }
    return characters;
}

std::optional<std::uint64_t> parseWholeNumber(std::string_view digits, int base)
{
    std::uint64_t value = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value, base);
    if (error != std::errc() || stop != digits.data() + digits.size())
        return std::nullopt;
    return value;
}

std::string excerpt(std::string_view text)
{
    std::size_t length = std::min(text.size(), excerptBytes);
    while (length > 0 && length < text.size() && continuesCharacter(text[length]))
        --length;
    std::string result(text.substr(0, length));
    std::ranges::replace_if(result, [](unsigned char letter) { return letter < ' '; }, ' ');
    return length < text.size() ? result + "…" : result;
}

} // namespace quarters
