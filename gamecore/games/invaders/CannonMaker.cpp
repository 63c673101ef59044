#include "gamecore/games/invaders/CannonMaker.h"

#include "gamecore/games/invaders/Art.h"
#include "gamecore/games/invaders/Cannon.h"
#include "gamecore/games/invaders/GameOver.h"
#include "gamecore/games/invaders/Invasion.h"
#include "gamecore/games/invaders/ScoreKeeper.h"
#include "gamecore/games/invaders/Signal.h"
#include "gamecore/games/invaders/WaveMaker.h"

#include <utility>

namespace quarters::invaders {

void CannonMaker::beginInteractions()
{
    m_metCannon = false;
    m_metSignal = false;
}

void CannonMaker::meet(const Cannon& cannon)
{
    if (cannon.seat() != m_seat)
        return;
    m_metCannon = true;
    m_shotsFired = cannon.shotsFired();
}

void CannonMaker::meet(const Invasion& /*invasion*/)
{
    m_lives = 0;
    m_isBonusDue = false;
    m_isOutForGood = true;
}

void CannonMaker::meet(const Farewell& farewell)
{
    if (farewell.seat() == m_seat)
        meet(Invasion());
}

void CannonMaker::meet(const WaveMaker& maker, Stage& stage)
{
    if (stage.rules.isCrew() && std::exchange(m_wave, maker.wave()) != maker.wave() && !m_isOutForGood)
        m_lives = std::max(m_lives, 1);
}

void CannonMaker::meet(const ScoreKeeper& keeper, Stage& stage)
{
    const int price = stage.rules.bonusLifeScore;
    if (m_isBonusDue && price > 0 && keeper.owner().covers(m_seat) && keeper.score() >= price) {
        m_isBonusDue = false;
        ++m_lives;
        stage.events.play(flyers::extraLifeSound);
    }
}

void CannonMaker::tick(Stage& stage)
{
    if (m_phase == Phase::Playing) {
        if (!m_metCannon) {
            m_lives = std::max(0, m_lives - 1);
            m_phase = Phase::Mourning;
            m_ticksLeft = mourningTicks;
        }
    } else if (m_phase == Phase::Mourning) {
        if (--m_ticksLeft == 0)
            endTurn(stage);
    } else if (m_metSignal || m_lives == 0) {
        m_phase = Phase::Readying;
    } else {
        const int spread = stage.rules.isCrew()
            ? (2 * m_seat + 1) * (Cannon::rightmost - Cannon::leftmost) / (2 * stage.rules.players)
            : 0;
        stage.add(Cannon(m_seat, m_shotsFired, Cannon::leftmost + spread));
        m_phase = Phase::Playing;
    }
}

void CannonMaker::endTurn(Stage& stage)
{
    m_phase = Phase::TurnEnded;
    if (stage.rules.isCrew())
        return;
    if (m_lives == 0) {
        stage.add(GameOver());
        flyers::playGameOver(stage.rules.players, stage.events);
    } else if (stage.rules.players > 1) {
        stage.add(Signal(m_seat));
    }
}

void CannonMaker::draw(Frame& frame, const Rules& rules) const
{
    // The reserves wait under the ground; many show as one and a number.
    const int longestRow = rules.isCrew() ? 3 : 8;
    const int left = 8 + (rules.isCrew() ? m_seat * (screen::width - 8) / rules.players : 0);
    constexpr int top = screen::ground + 4;
    const int reserves = m_lives - (m_phase == Phase::Playing ? 1 : 0);
    for (int place = 0; place < (reserves > longestRow ? 1 : reserves); ++place)
        frame.sprites.push_back(
            {Cannon::lookOf(m_seat, rules), {left + 16 * place, top}, colorOfSeat(m_seat)});
    if (reserves > longestRow)
        frame.labels.push_back(
            {Text::number(reserves), {left + 16, top - 1, 24, 10}, colorOfSeat(m_seat), Label::Align::Left});
}

void CannonMaker::inspect(Inspection& fields) const
{
    fields.hide(kind, m_seat, m_lives, m_phase, m_ticksLeft, m_isBonusDue, m_shotsFired);
    if (m_wave > 0)
        fields.hide("crew", m_wave, m_isOutForGood);
}

} // namespace quarters::invaders
