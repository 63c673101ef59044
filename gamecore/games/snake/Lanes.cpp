#include "gamecore/games/snake/Lanes.h"

namespace quarters::snake {

Lanes::Lanes(const Arena& arena, bool evenRowsRunRight)
    : m_arena(arena)
    , m_exits(arena.width * arena.height)
    , m_posts(m_exits.size())
{
    for (int number = 0; number < cellCount(); ++number) {
        const Cell cell = cellAt(number);
        m_posts[number] = postsBeside(cell);

        const std::array directions{(cell.y % 2 == 0) == evenRowsRunRight ? Direction::Right
                                                                          : Direction::Left,
                                    (cell.x % 2 == 0) == evenRowsRunRight ? Direction::Up : Direction::Down};
        const Cell oncoming = cell + offset(directions[0]) + offset(directions[1]);
        for (const int way : {0, 1}) {
            const Cell to = cell + offset(directions[way]);
            Exit& exit = m_exits[number][way] = {directions[way]};
            if (!arena.contains(to))
                continue;
            exit.to = numberOf(to);
            if (arena.contains(oncoming)) {
                const auto ahead = postsBeside(to);
                exit.post = ahead[0] != m_posts[number][0] ? ahead[0] : ahead[1];
                exit.oncoming = numberOf(oncoming);
            }
        }
    }
}

std::array<int, 2> Lanes::postsBeside(Cell cell) const
{
    const int blocksInARow = m_arena.width / 2;
    const int blocks = cellCount() / 4;
    const bool isAtBorder
        = cell.x == 0 || cell.y == 0 || cell.x == m_arena.width - 1 || cell.y == m_arena.height - 1;
    return {cell.y / 2 * blocksInARow + cell.x / 2,
            blocks + (isAtBorder ? 0 : (cell.y + 1) / 2 * blocksInARow + (cell.x + 1) / 2)};
}

} // namespace quarters::snake
