#include "gamecore/base/Decimal.h"

#include "gamecore/base/Words.h"

#include <algorithm>
#include <charconv>
#include <cstdlib>

namespace quarters {

namespace {

bool takeSign(std::string_view& text)
{
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+'))
        text.remove_prefix(1);
    return negative;
}

std::string_view takeDigits(std::string_view& text)
{
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return digits;
}

} // namespace

std::string formatDecimal(std::int64_t scaled, int decimals)
{
    const std::int64_t unit = powerOfTen(decimals);
    const std::string whole = (scaled < 0 ? "-" : "") + std::to_string(std::abs(scaled / unit));
    std::string fraction = std::to_string(unit + std::abs(scaled % unit)).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return fraction.empty() ? whole : whole + '.' + fraction;
}

ParsedDecimal parseDecimal(std::string_view text, int decimals)
{
    using Result = ParsedDecimal::Result;
    text = trimmed(text);
    const bool negative = takeSign(text);
    std::string digits(takeDigits(text));
    std::int64_t shift = decimals;
    if (text.starts_with('.')) {
        text.remove_prefix(1);
        const std::string_view fraction = takeDigits(text);
        digits += fraction;
        shift -= std::ssize(fraction);
    }
    if (text.starts_with('e') || text.starts_with('E')) {
        text.remove_prefix(1);
        const bool downwards = takeSign(text);
        const auto exponent = parseWholeNumber(takeDigits(text));
        if (!exponent || *exponent > 999)
            return {};
        shift += (downwards ? -1 : 1) * static_cast<std::int64_t>(*exponent);
    }
    if (digits.empty() || !text.empty())
        return {};

    digits.erase(0, digits.find_first_not_of('0'));
    if (digits.empty())
        return {Result::Ok, 0};
    for (; digits.back() == '0'; ++shift)
        digits.pop_back();
    if (shift < 0)
        return {Result::TooPrecise};
    digits.append(static_cast<std::size_t>(std::min<std::int64_t>(shift, 10)), '0');
    int value = 0;
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec != std::errc())
        return {Result::TooLarge};
    return {Result::Ok, negative ? -value : value};
}

} // namespace quarters
