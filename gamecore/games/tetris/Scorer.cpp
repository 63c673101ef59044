#include "gamecore/games/tetris/Scorer.h"

namespace quarters::tetris {

namespace {

using PointsByLines = std::array<int, 5>;

int modernPoints(const Clear& clear)
{
    constexpr std::array<PointsByLines, 3> bySpin{{
        {0, 100, 300, 500, 800},
        {100, 200, 400},
        {400, 800, 1200, 1600},
    }};
    constexpr PointsByLines perfectBonus{0, 800, 1200, 1800, 2000};
    constexpr int backToBackPerfectBonus = 3200;
    constexpr int comboBonus = 50;

    int points = bySpin[static_cast<std::size_t>(clear.spin)][clear.lines];
    if (clear.backToBack)
        points += points / 2;
    if (clear.perfect)
        points += clear.backToBack && clear.lines == 4 ? backToBackPerfectBonus : perfectBonus[clear.lines];
    return points + comboBonus * clear.combo;
}

} // namespace

Clear Scorer::award(Clear clear, int level)
{
    constexpr int flatPointsPerLine = 100;
    constexpr PointsByLines nesPoints{0, 40, 100, 300, 1200};

    switch (m_scoring) {
    case Scoring::Modern:
        clear = withChains(clear);
        clear.points = std::int64_t{modernPoints(clear)} * level;
        break;
    case Scoring::Flat:
        clear = {.lines = clear.lines, .points = flatPointsPerLine * clear.lines};
        break;
    case Scoring::Nes:
        clear = {.lines = clear.lines, .points = nesPoints[clear.lines] * level};
        break;
    }
    m_score += clear.points;
    return clear;
}

Clear Scorer::withChains(Clear clear)
{
    if (clear.lines == 0) {
        m_clearsInARow = 0;
        return clear;
    }
    clear.combo = m_clearsInARow++;
    clear.backToBack = clear.isDifficult() && m_lastWasDifficult;
    m_lastWasDifficult = clear.isDifficult();
    return clear;
}

} // namespace quarters::tetris
