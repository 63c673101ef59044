// All that the future of a puzzle depends on, as a string of bytes. It is compared whole and not by a hash,
// so two positions that differ are never taken for one.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace quarters {

/// What is added next must follow from what has been added before, so a list begins with its length or ends
/// with a mark.
class Position {
public:
    /// Integers, booleans and enumerations. Small numbers that are not negative take the least room.
    void add(auto... numbers) { (addNumber(static_cast<std::uint64_t>(numbers)), ...); }
    void clear() { m_bytes.clear(); }
    std::string_view bytes() const { return m_bytes; }

    friend bool operator==(const Position&, const Position&) = default;

private:
    /// Each byte holds seven bits, and its eighth says that more follow.
    void addNumber(std::uint64_t number)
    {
        for (; number >= 0x80U; number >>= 7U)
            m_bytes.push_back(static_cast<char>(number | 0x80U));
        m_bytes.push_back(static_cast<char>(number));
    }

    std::string m_bytes;
};

} // namespace quarters
