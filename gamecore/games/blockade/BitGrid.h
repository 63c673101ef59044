// Sets of cells as bits, so that a flood spreads along several rows with a few instructions.
//
// Each word holds as many rows as fit, with a spare bit after each. Rows are dealt to the words
// like cards: with six words, the first holds rows 0, 6 and 12. The cell below any other is then the
// same bit of the next word, and only the last word has to look round to the first.
#pragma once

#include "gamecore/grid/Direction.h"

#include <array>
#include <cstdint>
#include <vector>

namespace quarters::blockade {

using Word = std::uint64_t;

/// Without a flag that ties the program to newer processors, std::popcount is a library call.
constexpr int countBits(Word word)
{
    word -= (word >> 1U) & 0x5555555555555555U;
    word = (word & 0x3333333333333333U) + ((word >> 2U) & 0x3333333333333333U);
    return static_cast<int>((((word + (word >> 4U)) & 0x0f0f0f0f0f0f0f0fU) * 0x0101010101010101U) >> 56U);
}

/// A cell's place in a set: 64 times its word, plus its bit.
using Spot = unsigned;

/// The cells are in words 1 to BitGrid::words(). The word at either end is for BitGrid::wrap().
struct Bits : std::array<Word, 64> {
    bool has(Spot spot) const { return (((*this)[spot / 64] >> (spot % 64)) & 1U) != 0; }
    void flip(Spot spot) { (*this)[spot / 64] ^= Word{1} << (spot % 64); }
};

class BitGrid {
public:
    static constexpr int maxSide = 62;
    static constexpr int maxSpots = 64 * 64;

    BitGrid() = default;
    BitGrid(int width, int height);

    int words() const { return m_words; }
    Spot spotOf(Cell cell) const
    {
        return (cell.y % m_words + 1) * 64 + cell.y / m_words * m_stride + cell.x;
    }
    /// The neighbours are in the order of Direction. Past the edge lies a spot that is in no set.
    const std::array<std::uint16_t, 4>& neighbours(Spot spot) const { return m_neighbours[spot]; }
    Spot next(Spot spot, Direction direction) const { return neighbours(spot)[static_cast<int>(direction)]; }
    /// The dark squares of a chequerboard. A snake steps on dark and light by turns.
    const Bits& dark() const { return m_dark; }

    /// Sets the words at both ends, so that every word has the rows above and below it at its sides.
    void wrap(Bits& bits) const
    {
        bits[0] = bits[m_words] << m_stride;
        bits[m_words + 1] = bits[1] >> m_stride;
    }

    /// The cells of one word that have a neighbour in a wrapped set, and some bits that are no cells.
    static Word beside(const Bits& bits, int word)
    {
        return bits[word - 1] | bits[word + 1] | bits[word] << 1U | bits[word] >> 1U;
    }

    /// Spreads a set through `within`, and leaves it wrapped. Returns the number of words that it worked on.
    int flood(Bits& bits, const Bits& within) const;

private:
    int m_stride = 1;
    int m_words = 1;
    Bits m_dark{};
    std::vector<std::array<std::uint16_t, 4>> m_neighbours;
};

} // namespace quarters::blockade
