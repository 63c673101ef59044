#include "gamecore/games/invaders/Bomber.h"

#include "gamecore/games/invaders/Cannon.h"
#include "gamecore/games/invaders/ScoreKeeper.h"

#include <cstdlib>

namespace quarters::invaders {

namespace {

// Counted from 1.
constexpr std::array plungerColumns{1, 7, 1, 1, 1, 4, 11, 1, 6, 3, 1, 1, 11, 9, 2, 8};
constexpr std::array squigglyColumns{11, 1, 6, 3, 1, 1, 11, 9, 2, 8, 2, 11, 4, 7, 10};

int takeColumn(std::span<const int> columns, int& tried)
{
    const int place = tried % static_cast<int>(columns.size());
    tried = place + 1;
    return columns[place] - 1;
}

} // namespace

int Bomber::stepsBetweenBombs(std::int64_t score)
{
    constexpr std::array fromScore{300, 1100, 2100, 3100};
    constexpr std::array steps{48, 16, 11, 8, 7};
    return steps[std::ranges::upper_bound(fromScore, score) - fromScore.begin()];
}

void Bomber::meet(const Bomb& bomb)
{
    if (bomb.type() == Bomb::Type::Aimed)
        return;
    m_seen.isAloft[static_cast<int>(bomb.type())] = true;
    m_seen.fewestSteps = std::min(bomb.steps(), m_seen.fewestSteps.value_or(bomb.steps()));
}

void Bomber::meet(const Cannon& cannon)
{
    m_seen.cannonXs[m_seen.cannons++ % flyers::largestCrew] = cannon.body().center().x;
}

void Bomber::meet(const ScoreKeeper& keeper)
{
    m_seen.score += keeper.score();
}

void Bomber::endInteractions(Stage& stage)
{
    if (m_seen.cannons == 0 || m_seen.wave == 0) {
        m_holdLeft = graceTicks;
        return;
    }
    const int rate = stage.rules.wave(m_seen.wave).fireRate;
    const auto type = static_cast<Bomb::Type>(m_nextType);
    m_nextType = (m_nextType + 1) % 3;
    m_holdLeft = std::max(0, m_holdLeft - 1);
    if (rate == 0 || m_holdLeft > 0 || m_seen.isAloft[static_cast<int>(type)])
        return;
    if (m_seen.fewestSteps && *m_seen.fewestSteps <= stepsBetweenBombs(m_seen.score) * 100 / rate)
        return;

    if (const auto muzzle = muzzleFor(type); muzzle && muzzle->y > 0) {
        constexpr int desperateFew = 8;
        stage.add(Bomb(type, *muzzle, m_seen.invaders <= desperateFew ? 5 : 4));
        // Even if that bomb is stopped at once, the next waits as long as it would at the top score.
        m_holdLeft = 7 * Bomb::ticksPerStep * 100 / rate;
    }
}

std::optional<Point> Bomber::muzzleFor(Bomb::Type type)
{
    if (type == Bomb::Type::Plunger && m_seen.invaders > 1)
        return m_seen.muzzles[takeColumn(plungerColumns, m_plungersTried)];
    if (type == Bomb::Type::Squiggly && !m_seen.saucer)
        return m_seen.muzzles[takeColumn(squigglyColumns, m_squigglesTried)];
    if (type == Bomb::Type::Rolling) {
        const int prey
            = m_seen.cannonXs[(m_plungersTried + m_squigglesTried) % m_seen.cannons % flyers::largestCrew];
        for (const Point muzzle : m_seen.muzzles) {
            if (muzzle.y > 0 && std::abs(muzzle.x - prey) <= Invader::pitch / 2)
                return muzzle;
        }
    }
    return std::nullopt;
}

void Bomber::inspect(Inspection& fields) const
{
    fields.hide(kind, m_holdLeft, m_nextType, m_plungersTried, m_squigglesTried);
}

} // namespace quarters::invaders
