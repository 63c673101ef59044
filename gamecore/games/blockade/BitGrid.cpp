#include "gamecore/games/blockade/BitGrid.h"

#include "gamecore/grid/Arena.h"

namespace quarters::blockade {

BitGrid::BitGrid(int width, int height) : m_stride(width + 1)
{
    const int rowsInAWord = 64 / m_stride;
    m_words = (height + rowsInAWord - 1) / rowsInAWord;
    m_neighbours.resize((m_words + 1) * 64);

    const Arena arena{width, height};
    const Spot nowhere = spotOf({width, 0});
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Spot spot = spotOf({x, y});
            if ((x + y) % 2 != 0)
                m_dark.flip(spot);
            for (const Direction direction : allDirections) {
                const Cell to = arena.next({x, y}, direction);
                m_neighbours[spot][static_cast<int>(direction)]
                    = static_cast<std::uint16_t>(arena.contains(to) ? spotOf(to) : nowhere);
            }
        }
    }
}

int BitGrid::flood(Bits& bits, const Bits& within) const
{
    Word gained = 0;
    const auto spread = [&](int word, Word from) {
        const Word open = within[word];
        Word cells = (bits[word] | from) & open;
        cells |= ((open + cells) ^ open) & open; // The carry runs to the end of each open stretch.
        cells |= cells >> 1U & open;
        cells |= cells >> 2U & open & open >> 1U;
        gained |= cells ^ bits[word];
        return bits[word] = cells;
    };

    int steps = 0;
    do {
        gained = 0;
        Word from = bits[m_words] << m_stride;
        for (int word = 1; word <= m_words; ++word)
            from = spread(word, from);
        from = bits[1] >> m_stride;
        for (int word = m_words; word >= 1; --word)
            from = spread(word, from);
        steps += 2 * m_words;
    } while (gained != 0);
    wrap(bits);
    return steps;
}

} // namespace quarters::blockade
