#include "gamecore/base/Text.h"

#include "gamecore/base/Decimal.h"

#include <tuple>
#include <utility>

namespace quarters {

namespace {

void replaceAll(std::string& text, std::string_view from, std::string_view to)
{
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
}

} // namespace

std::string Language::translate(std::string_view /*context*/, std::string_view source,
                                std::optional<int> count) const
{
    std::string words(source);
    if (count) {
        replaceAll(words, "(s)", *count == 1 ? "" : "s");
        replaceAll(words, "%n", std::to_string(*count));
    }
    return words;
}

std::string Language::number(std::int64_t scaled, int decimals) const
{
    std::string digits = formatDecimal(scaled, decimals);
    if (decimals > 0) {
        if (digits.find('.') == std::string::npos)
            digits += '.';
        digits.resize(digits.find('.') + 1 + decimals, '0');
    }
    return digits;
}

Text phrase(const char* context, const char* source)
{
    Text text;
    text.m_kind = Text::Kind::Phrase;
    text.m_context = context;
    text.m_source = source;
    return text;
}

Text plural(const char* context, const char* source)
{
    Text text = phrase(context, source);
    text.m_kind = Text::Kind::Plural;
    return text.count(2);
}

Text Text::literal(std::string_view words)
{
    Text text;
    text.m_words = words;
    return text;
}

Text Text::number(std::int64_t scaled, int decimals)
{
    Text text;
    text.m_kind = Kind::Number;
    text.m_number = scaled;
    text.m_decimals = decimals;
    return text;
}

Text Text::duration(Ticks ticks, int decimals)
{
    const Ticks rest = ticks % ticksPerMinute;
    const bool needsLeadingZero = rest < Ticks{10} * ticksPerSecond;
    return literal(std::to_string(ticks / ticksPerMinute) + (needsLeadingZero ? ":0%1" : ":%1"))
        .arg(number(rest * powerOfTen(decimals) / ticksPerSecond, decimals));
}

Text Text::arg(Text argument) const
{
    Text text = *this;
    text.m_arguments.push_back(std::move(argument));
    return text;
}

Text Text::count(int amount) const
{
    Text text = *this;
    if (m_kind == Kind::Plural)
        text.m_number = amount;
    return text;
}

std::string Text::in(const Language& language) const
{
    if (m_kind == Kind::Number)
        return language.number(m_number, m_decimals);

    const auto amount = m_kind == Kind::Plural ? std::optional(static_cast<int>(m_number)) : std::nullopt;
    const std::string pattern
        = m_kind == Kind::Literal ? m_words : language.translate(m_context, m_source, amount);
    std::string words;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const int argument = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] - '1' : -1;
        if (argument >= 0 && argument < std::ssize(m_arguments)) {
            words += m_arguments[argument].in(language);
            ++at;
        } else {
            words += pattern[at];
        }
    }
    return words;
}

bool Text::operator==(const Text& other) const
{
    // Written out, because clang 16 crashes on the defaulted comparison of a type that holds itself.
    const auto members = [](const Text& text) {
        return std::tie(text.m_kind, text.m_number, text.m_decimals, text.m_context, text.m_source,
                        text.m_words, text.m_arguments);
    };
    return members(*this) == members(other);
}

} // namespace quarters
