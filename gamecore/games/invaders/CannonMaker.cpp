#include "gamecore/games/invaders/CannonMaker.h"

#include "gamecore/games/invaders/Art.h"
#include "gamecore/games/invaders/Cannon.h"
#include "gamecore/games/invaders/GameOver.h"
#include "gamecore/games/invaders/Invasion.h"
#include "gamecore/games/invaders/ScoreKeeper.h"
#include "gamecore/games/invaders/Signal.h"
#include "gamecore/games/invaders/WaveMaker.h"

namespace quarters::invaders {

int CannonMaker::start(const Rules& rules) const
{
    if (const auto given = flyers::startOf(m_seat, rules.starts, rules.isCrew()))
        return std::clamp(given->cell.x * screen::cellSize + screen::cellSize / 2, Cannon::leftmost,
                          Cannon::rightmost);
    const int spread = (2 * m_seat + 1) * (Cannon::rightmost - Cannon::leftmost);
    return Cannon::leftmost + (rules.isCrew() ? spread / (2 * rules.players) : 0);
}

void CannonMaker::addLives(int amount)
{
    const bool hadLives = lives() > 0;
    m_lives.add(amount);
    if (hadLives && lives() == 0 && m_phase != Phase::Playing) { // The turn ends as it does after a wreck.
        m_phase = Phase::Wrecked;
        m_ticksLeft = std::max(1, m_ticksLeft);
    }
}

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

void CannonMaker::meet(const Farewell& farewell)
{
    if (farewell.seat() == m_seat)
        m_lives.loseAll();
}

void CannonMaker::meet(const WaveMaker& maker, Stage& stage)
{
    if (stage.rules.isCrew())
        m_lives.noteWave(maker.wave());
}

void CannonMaker::meet(const ScoreKeeper& keeper, Stage& stage)
{
    if (keeper.owner().covers(m_seat))
        m_lives.earnBonuses(keeper.score(), stage.rules.bonusLifeScore, 1, stage.events);
}

void CannonMaker::tick(Stage& stage)
{
    if (m_phase == Phase::Playing) {
        if (!m_metCannon) {
            m_lives.loseOne();
            m_phase = Phase::Wrecked;
            m_ticksLeft = wreckedTicks;
        }
    } else if (m_phase == Phase::Wrecked) {
        if (--m_ticksLeft > 0)
            return;
        m_phase = Phase::TurnEnded;
        if (!stage.rules.isCrew())
            flyers::callNextTurn<Signal, GameOver>(m_seat, lives(), stage);
    } else if (m_metSignal || lives() == 0) {
        m_phase = Phase::Readying;
    } else {
        stage.add(Cannon(m_seat, m_shotsFired, start(stage.rules)));
        m_phase = Phase::Playing;
    }
}

void CannonMaker::draw(Frame& frame, const Rules& rules) const
{
    // The reserves wait under the ground; many show as one and a number.
    const int longestRow = rules.isCrew() ? 3 : 8;
    const int left = 8 + (rules.isCrew() ? m_seat * (screen::width - 8) / rules.players : 0);
    constexpr int top = screen::ground + 4;
    const int reserves = lives() - (m_phase == Phase::Playing ? 1 : 0);
    for (int place = 0; place < (reserves > longestRow ? 1 : reserves); ++place)
        frame.sprites.push_back(
            {Cannon::lookOf(m_seat, rules), {left + 16 * place, top}, colorOfSeat(m_seat)});
    if (reserves > longestRow)
        frame.labels.push_back(
            {Text::number(reserves), {left + 16, top - 1, 24, 10}, colorOfSeat(m_seat), Label::Align::Left});
}

void CannonMaker::inspect(Inspection& fields) const
{
    const bool isBonusDue = m_lives.bonusesEarned() == 0 && !m_lives.isOutForGood();
    fields.hide(kind, m_seat, lives(), m_phase, m_ticksLeft, isBonusDue, m_shotsFired);
    if (m_lives.wave() > 0)
        fields.hide("crew", m_lives.wave(), m_lives.isOutForGood());
}

} // namespace quarters::invaders
