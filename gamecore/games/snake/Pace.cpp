#include "gamecore/games/snake/Pace.h"

#include <algorithm>
#include <array>
#include <utility>

namespace quarters::snake {

namespace {

constexpr std::array speedSteps{1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 26, 30, 36, 42, 50, 60};

} // namespace

void Pace::faster()
{
    if (const auto step = std::ranges::upper_bound(speedSteps, movesPerSecond()); step != speedSteps.end())
        m_speed = *step * hundredths;
}

void Pace::slower()
{
    if (const auto step = std::ranges::lower_bound(speedSteps, movesPerSecond()); step != speedSteps.begin())
        m_speed = *(step - 1) * hundredths;
}

void Pace::speedUp(int hundredthsOfAMove)
{
    m_speed = std::min(m_speed + hundredthsOfAMove, oneMove);
}

bool Pace::advance()
{
    const bool moves = movesNextTick();
    m_progress = (m_progress + m_speed) % oneMove;
    m_speedSum += m_speed;
    ++m_ticks;
    return moves;
}

int Pace::takeFruitPoints()
{
    if (m_ticks == 0) // No time passes in a puzzle.
        return movesPerSecond();
    const std::int64_t divisor = std::exchange(m_ticks, 0) * hundredths;
    return static_cast<int>((std::exchange(m_speedSum, 0) + divisor / 2) / divisor);
}

} // namespace quarters::snake
