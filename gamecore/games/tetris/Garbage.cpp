#include "gamecore/games/tetris/Garbage.h"

#include "gamecore/base/Hash.h"

#include <algorithm>
#include <span>

namespace quarters::tetris {

int comboAttackOf(int piecesInARow, const Rules& rules)
{
    const auto later = std::ranges::upper_bound(rules.comboAttacks, piecesInARow, {}, &ComboAttack::from);
    return later == rules.comboAttacks.begin() ? 0 : std::prev(later)->lines;
}

int attackOf(const Clear& clear, const Rules& rules)
{
    if (clear.lines == 0)
        return 0;
    if (clear.perfect)
        return rules.perfectClearAttack;
    const auto [plain, mini, spin] = rules.attacks[clear.lines - 1];
    return std::array{plain, mini, spin}[static_cast<std::size_t>(clear.spin)]
        + comboAttackOf(clear.combo + 1, rules) + (clear.backToBack ? rules.backToBackAttack : 0);
}

Garbage::Garbage(const Rules& rules, std::uint64_t seed)
    : m_gaps(Hash().add("attacks").add(seed).value())
    , m_width(rules.width)
    , m_delayTicks(ticksFromMs(rules.garbageDelayMs))
    , m_cap(rules.garbageCap)
{
}

void Garbage::receive(int lines, Ticks now)
{
    constexpr int mostWaiting = 1000; // Far more than any well holds.
    m_waiting.insert(m_waiting.end(), std::min(lines, mostWaiting - this->lines()),
                     {now + m_delayTicks, m_gaps.below(m_width)});
}

int Garbage::cancel(int attack)
{
    const int cancelled = std::min(attack, lines());
    m_waiting.erase(m_waiting.begin(), m_waiting.begin() + cancelled);
    return attack - cancelled;
}

bool Garbage::enter(Well& well, Ticks now)
{
    const int entering = std::min(due(now), m_cap);
    bool hasRoom = true;
    for (const Line& line : std::span(m_waiting).first(entering))
        hasRoom = well.raise(line.gap, false) && hasRoom;
    cancel(entering);
    return hasRoom;
}

int Garbage::due(Ticks now) const
{
    return static_cast<int>(std::ranges::upper_bound(m_waiting, now, {}, &Line::dueAt) - m_waiting.begin());
}

void Garbage::inspect(Inspection& fields) const
{
    fields.show("pending", lines());
    fields.hide("gaps", m_gaps.state());
    for (const Line& line : m_waiting)
        fields.hide("line", line.dueAt, line.gap);
}

} // namespace quarters::tetris
