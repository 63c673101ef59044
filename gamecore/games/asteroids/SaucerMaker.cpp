#include "gamecore/games/asteroids/SaucerMaker.h"

#include "gamecore/games/asteroids/Saucer.h"
#include "gamecore/games/asteroids/ScoreKeeper.h"
#include "gamecore/games/asteroids/Ship.h"
#include "gamecore/games/asteroids/WaveMaker.h"

namespace quarters::asteroids {

void SaucerMaker::meet(const Ship& ship)
{
    m_shipY = ship.body().position.y.rounded();
    m_ships.push_back(ship.body().position);
}

void SaucerMaker::meet(const ScoreKeeper& keeper)
{
    if (keeper.isUp())
        m_score = keeper.score();
}

void SaucerMaker::meet(const WaveMaker& maker)
{
    m_wave = maker.wave();
}

void SaucerMaker::tick(Stage& stage)
{
    const Rules& rules = stage.rules;
    const int wait = rules.wave(m_wave).saucerEvery * flyers::ticksPerTenth;
    if (wait == 0 || ++m_ticksWithout < wait)
        return;

    // The better the player, the better the saucer's aim: a degree for every 4,000 points.
    const auto spread = static_cast<int>(std::max<std::int64_t>(0, 12 - m_score / 4000));
    const auto size = m_score >= rules.smallSaucerScore ? Saucer::Size::Small : Saucer::Size::Large;

    // Never at the ship's height, where it could appear on top of it.
    constexpr int headroom = 100;
    const int y = (m_shipY + stage.random.between(headroom, rules.height - headroom)) % rules.height;
    const Vector entry{m_way > 0 ? 0 : rules.width - 1, y};
    if (rules.isCrew() && std::ranges::any_of(m_ships, [&](Vector ship) {
            return rules.field().offset(ship, entry).isWithin(headroom);
        }))
        return;
    stage.add(Saucer(size, entry, m_way, spread));
    m_way = -m_way;
    m_ticksWithout = 0;
}

} // namespace quarters::asteroids
