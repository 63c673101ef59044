#include "gamecore/base/Hash.h"

namespace quarters {

std::string toHex(std::uint64_t value)
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string hex(16, '0');
    for (auto place = hex.rbegin(); place != hex.rend(); ++place, value >>= 4U)
        *place = digits[value & 15U];
    return hex;
}

} // namespace quarters
