// Decimals as scaled integers: 1.25 with three decimals is 1250.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace quarters {

constexpr std::int64_t powerOfTen(int exponent)
{
    std::int64_t power = 1;
    for (int i = 0; i < exponent; ++i)
        power *= 10;
    return power;
}

/// Writes the number with a decimal point and no trailing zeros.
std::string formatDecimal(std::int64_t scaled, int decimals);

struct ParsedDecimal {
    enum class Result : std::uint8_t { Ok, NotANumber, TooPrecise, TooLarge };

    Result result = Result::NotANumber;
    int scaled = 0;
};

/// Reads "20", " +20.0 " or "2e1" exactly, without passing through floating point.
ParsedDecimal parseDecimal(std::string_view text, int decimals);

} // namespace quarters
